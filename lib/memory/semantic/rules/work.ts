import type { Claim } from "../claim.ts";
import { BUSINESSES, FIELDS, JOBS } from "./lists/jobs.ts";
import { anyOf, holding, plain } from "./plain.ts";
import { claim, DE, EM, END, EU, type Hit, I, I_AM, type Rules, rule, START, THING, WORD } from "./rule.ts";
import { aboutThem, withArticle } from "./wording.ts";

const TAGS = "work job trabalho emprego";
const job = (text: string, value: string): Claim =>
  claim("work", text, { slot: "job", value, single: true, tags: `${TAGS} profession profissão` });
const workplace = (text: string, value: string, ends = false): Claim =>
  claim("work", text, { slot: "workplace", value, single: true, ends, tags: `${TAGS} company empresa` });

/** A past job or a piece of news, which supersedes nothing. */
const aside = (text: string): Claim => claim("work", text, { tags: TAGS });

/** "A terrible cook" and "a morning person" are not jobs. */
const MANNER = holding(`
  good bad terrible awful great decent horrible lousy better worse worst best slow fast hard nervous careful amateur wannabe aspiring future former ex real natural big huge
  student not no free bit little total safe my their his her everyone's pessim[oa] bo[am] otim[oa] mau ruim amadora? futur[oa]`);
const NOT_A_WORKPLACE = holding(`
  \\d+(?:[ap]m|h)? \\d+:\\d+ night nights morning mornings noon moment weekends? pace time times silence bed pyjamas pajamas free living hours money myself it progress least all
  noite manha tarde madrugada fim sabados? domingos? feriado silencio pe cama graca horas? escala raiva sono dor prazer isso grupo dupla`);

function role({ a, b, c, language }: Hit): Claim | null {
  if (MANNER.test(plain(a))) return null;
  const place = NOT_A_WORKPLACE.test(plain(b || c)) ? "" : aboutThem(b || c, language);
  const text = language === "en" ? `Works as ${withArticle(a)}` : `Trabalha como ${JOBS.spell(a)}`;
  // A post at a place is over when they leave the place.
  return place ? workplace(`${text} ${place}`, `${a} ${place.replace(/^\S+ /, "")}`) : job(text, a);
}

function employer({ a, b, c, language }: Hit): Claim | null {
  if (NOT_A_WORKPLACE.test(plain(a))) return null;
  const text = `${language === "en" ? "Works" : "Trabalha"} ${b} ${c.toLowerCase()} ${aboutThem(a, language)}`;
  // "In marketing" and "com vendas" name a field, which goes along with any employer.
  return /^com$/i.test(c) || (/^in$/i.test(c) && !/^(an?|the) /.test(a))
    ? claim("work", text, { slot: "field", value: a, single: true, tags: TAGS })
    : workplace(text, a);
}

const AT = {
  en: `(?: (?<b>(?:at|for(?! (?:a few|\\d|years|about|over|almost))|in(?= an? | the )) ${THING.en}))?`,
  pt: `(?: (?<b>${EM} ${THING.pt}))?`,
};
const ROLE = {
  en: `(?<a>(?:(?!(?:and|or|of|to|at|in|for|with|the|an?)\\b)${WORD} ){0,3}(?:${JOBS.one("en")}|\\w{3,}ologist))(?! (?:person|fan|lover|nerd|student|at heart|appointment))`,
  pt: `(?<a>(?:${JOBS.one("pt")}|\\w{3,}olog[oa])(?: (?:${DE} (?!\\w+[aei]r\\b)${THING.pt}|civil|public[oa]|grafic[oa]|eletric[oa]|mecanic[oa]|administrativ[oa]|social|infantil|junior|senior|\\w+ista|autonom[oa]))?)(?! (?:nao|de (?:primeira viagem|mao cheia)))`,
};
const WORKS = {
  en: `(?:i work|${I_AM} working(?= (?:as|for|at an?) | at [^,.]{1,30} now)|i have (?:been working|worked(?=[^,.]{1,40} (?:for|since) ))|i (?:started|am back) working|i (?:am|have been) (?:freelancing|temping|interning)|i (?:freelance|intern)|(?<=^|[,.] |my )(?:first (?:day|week)|\\w+ years)(?= as an? ))`,
  pt: `${EU}(?:trabalho|trabalhamos|atuo|estagio|estou (?:trabalhando|a trabalhar|estagiando)|(?:comecei|voltei) a trabalhar|faco estagio)`,
};
const NEW_JOB = {
  en: `i (?:have )?(?:got|landed|started|accepted|took|have|found) (?:an?|the|my) (?:new |first |part.time |summer )?(?:job|position|role|internship|gig)`,
  pt: `${EU}(?:consegui|arrumei|arranjei|comecei|aceitei|tenho|estou n?um) (?:n?um |n?uma |n?o |a )?(?:novo )?(?:emprego|trabalho(?= novo| n[oa])|estagio|vaga)(?: novo)?`,
};
const HOURS = "(?:nights|days|weekends|evenings|shifts|night shifts?|part.time|full.time|remotely|from home)";
const HORARIO =
  "(?:[ad]e? (?:noite|madrugada)|meio periodo|home office|remoto|remotamente|por turnos|de casa|por conta propria)";

export const WORK_RULES: Rules = {
  en: [
    rule(
      `(?:i am|i have been|i became|i qualified as|${START}as|${START}being|my job as) an? ${ROLE.en}${AT.en}`,
      role,
    ),
    rule(
      `(?:${WORKS.en}(?: ${HOURS})?|${NEW_JOB.en})(?: (?<c>(?:at|in|for) ${THING.en}))? as an? (?<a>${THING.en})${AT.en}`,
      role,
    ),
    rule(
      `(?:i (?:got|was|have been) promoted to|they made me(?: an?)?(?= ${ROLE.en.replace("?<a>", "?:")})) (?<a>${THING.en})`,
      role,
    ),
    rule(`${START}${ROLE.en} (?:here|by trade)${END}`, role),
    rule(
      `(?:${WORKS.en}(?: (?<b>${HOURS}|retail|security|construction))?|${NEW_JOB.en}|i (?:got|was) hired|my (?:new )?job|my shifts?) (?<c>at|for|in) (?<a>${THING.en})`,
      employer,
    ),
    rule(`i work (?<a>${HOURS}|retail|construction|security)(?! (?:at|in|for|as) )`, ({ a }) =>
      claim("work", `Works ${a}`, { tags: TAGS }),
    ),
    rule(`i teach (?!my|you|him|her|them)(?<a>${THING.en})${AT.en}`, ({ a, b }) =>
      job(`Teaches ${a} ${b}`, "teacher"),
    ),
    rule(
      `i drive (?<a>(?:an? )?(?:bus|truck|lorry|taxi|cab|forklift)(?:e?s)?|(?:for )?(?:uber|lyft|doordash))`,
      ({ a }) => job(`Drives ${a}`, "driver"),
    ),
    rule(`i (?<c>\\w+) (?<a>${THING.en}) for a living`, ({ a, c }) => job(`Their job is to ${c} ${a}`, a)),
    rule(
      `${I} (?:run|own|manage|opened|have(?= my own)) (?<a>(?:an?|my own|our own) (?:${WORD} ){0,3}${anyOf(BUSINESSES.en)})`,
      ({ a }) => workplace(`Runs ${aboutThem(a, "en")}`, a),
    ),
    rule(
      `i (?:am|have been) (?<a>retired|unemployed|self.employed|freelance|between jobs|out of work)(?! from)|i (?:have )?(?<b>retired)`,
      ({ a, b }) => job(`Is ${a || b}`, a || b),
    ),
    rule(`i am a retired (?<a>${THING.en})`, ({ a }) => job(`Is a retired ${a}`, `retired ${a}`)),
    rule(
      `i (?:got|was|have been) (?<c>fired|laid off|let go|sacked|made redundant)(?! up)(?: (?:from|by|at) (?:my job at )?(?<a>${THING.en}))?`,
      ({ a, c }) => {
        const place = /^(my|work)\b/i.test(a) ? "" : a;
        return workplace(`Was ${c} ${place ? `from ${place}` : "from their job"}`, place, true);
      },
    ),
    rule(
      `i (?:have )?(?<c>quit|left|lost|resigned from) my (?:\\w+ )?job(?: at (?<a>${THING.en}))?`,
      ({ a, c }) => workplace(`${c} their job ${a && `at ${a}`}`, a, true),
    ),
    rule(
      `i (?:do not work (?=[^,.]{1,40} any ?more)|no longer work )(?:(?:at|for|in) (?<a>${THING.en})|there|here|for them)`,
      ({ a }) => workplace(`No longer works ${a ? `at ${a}` : "at their old job"}`, a, true),
    ),
    rule(`i am (?:not an? (?=[^,.]{1,40} anymore)|no longer an? )${ROLE.en}`, ({ a }) => ({
      ...job(`No longer works as ${withArticle(a)}`, a),
      ends: true,
    })),
    rule(
      `i am (?<c>in) (?<a>${anyOf(FIELDS)})(?=[,.]| (?:and|now|at|for)\\b)`,
      (hit) => hit.a !== "it" && employer(hit),
    ),
    rule("i am in the (?<a>army|navy|military|air force|marines|police)", ({ a }) =>
      job(`Is in the ${a}`, a),
    ),
    rule(
      `i do (?<a>${THING.en}) (?<b>(?:for|at) an? (?:${WORD} ){0,2}${anyOf(`${BUSINESSES.en} charity bank school hospital`)})`,
      ({ a, b }) => job(`Does ${a} ${b}`, a),
    ),
    rule(
      `(?:i have been (?<c>at)(?= [^,.]{1,30} (?:for )?(?:about |almost |over )?\\w+ years)|my (?:boss|manager|coworkers?|colleagues?|first day) at|(?:hour|double|night|late|early) shift at|i started at) (?<a>${THING.en})`,
      (hit) => !/school|college|university|gym|^(?:work|home)$/i.test(hit.a) && employer({ ...hit, c: "at" }),
    ),
    rule(
      `i (?:have )?(?:handed|put|gave) in my (?:notice|two weeks|resignation)(?: at (?<a>${THING.en}))?`,
      ({ a }) =>
        workplace(`Quit their job ${a && a !== "work" ? `at ${a}` : ""}`, a === "work" ? "" : a, true),
    ),
    rule(
      `i (?:used to be|was(?= [^,.]{1,40} for \\w+ years)) an? ${ROLE.en}`,
      ({ a }) => !MANNER.test(plain(a)) && aside(`Used to work as ${withArticle(a)}`),
    ),
    rule(
      `i (?:used to work|worked(?= [^,.]{1,40} for \\S+ years)) (?<a>(?:at|for|in|as) ${THING.en})`,
      ({ a }) => aside(`Used to work ${a}`),
    ),
    rule(`i taught (?<a>${THING.en})(?= for \\S+ years)`, ({ a }) => aside(`Used to teach ${a}`)),
    rule(
      `i (?<a>bartend|waitress|babysit|nanny|tutor|freelance|wait tables|clean (?:houses|offices)|cut hair|fix cars|stack shelves|sell (?:cars|houses|insurance))(?! as| my)`,
      ({ a }) =>
        job(
          a.replace(/^\w+/, (verb) => (/[sx]$/.test(verb) ? `${verb}es` : `${verb.replace(/y$/, "ie")}s`)),
          a,
        ),
    ),
    rule("i (?:am|have been) (?:looking for (?:work|a (?:new )?job)|job hunting)", () =>
      aside("Is looking for a job"),
    ),
    rule("i (?:got|have been|was) promoted(?! to)", () => aside("Got promoted")),
  ],
  pt: [
    rule(
      `(?:${EU}(?:sou|virei|me tornei)(?: uma?)?|eu como|vida de|${EU}sou [oa] \\w+,) ${ROLE.pt}${AT.pt}`,
      role,
    ),
    rule(
      `(?:${WORKS.pt}|${NEW_JOB.pt})(?: (?<c>${EM} ${THING.pt}))? (?:como|de(?= ${JOBS.one("pt")})) (?!uma? )(?<a>${THING.pt})${AT.pt}`,
      role,
    ),
    rule(`${EU}fui promovid[oa] (?:a|para) (?<a>${THING.pt})`, role),
    rule(
      `(?:${WORKS.pt}(?: (?<b>${HORARIO}|(?:ha|faz) \\w+ anos))?|${NEW_JOB.pt},?|${EU}fui (?:contratad|efetivad)[oa]) (?<c>${EM}|com(?! (?:[oa]s?|meu|minha|uma?) )|para(?= (?:uma?|[oa]) )|pel[oa]) (?<a>${THING.pt})`,
      (hit) => employer({ ...hit, c: hit.c.replace(/^pel/, "n") }),
    ),
    rule(`${WORKS.pt} (?<a>${HORARIO})(?! (?:${EM}|como|para|com) )`, ({ a }) =>
      claim("work", `Trabalha ${a}`, { tags: TAGS }),
    ),
    rule(`${EU}dou aulas? (?<a>(?:${DE}|${EM}|para) ${THING.pt})`, ({ a }) =>
      job(`Dá aulas ${a}`, "professor professora"),
    ),
    rule(
      `${EU}(?:rodo|dirijo|faco) (?:de |n[oa] |para [oa] )?(?<a>uber|99|ifood|taxi|caminhao|onibus|aplicativo)`,
      ({ a }) => job(`Trabalha como motorista (${a})`, "motorista"),
    ),
    rule(
      `${EU}(?:tenho|temos|abri|abrimos|montei|toco|sou don[oa] de) (?<a>(?:uma?|(?:[oa] )?(?:meu|minha) propri[oa]) (?:pequen[oa] )?${anyOf(BUSINESSES.pt)}(?: de ${THING.pt})?)`,
      ({ a }) => workplace(`Tem ${aboutThem(a, "pt")}`, a),
    ),
    rule(`${EU}(?:sou|estou|fiquei) (?<a>aposentad[oa]|reformad[oa]|desempregad[oa]|sem emprego)`, ({ a }) =>
      job(`Está ${a}`, a),
    ),
    rule(`${EU}(?:aposentei|reformei-me)`, () => job("Aposentou-se", "aposentado aposentada")),
    rule(
      `${EU}(?<c>fui (?:demitid[oa]|despedid[oa]|mandad[oa] embora|desligad[oa])|pedi (?:demissao|as contas|a conta(?= d[oa] (?:emprego|trabalho)))|me demiti|demiti-me|despedi-me(?=[,.]| do (?:emp|trab))|(?:perdi|larguei|sai d)(?: ?o)?(?: meu)? emprego)(?: (?<b>${DE}|${EM}) (?<a>${THING.pt}))?`,
      ({ a, b, c }) => {
        const place = /\b(emprego|trabalho)\b/.test(a) ? "" : a;
        const how = /^(fui|perdi)/i.test(c) ? "Perdeu o emprego" : "Pediu demissão do emprego";
        return workplace(
          `${how} ${place && `${b.replace(/^de$/, "em").replace(/^d/, "n")} ${place}`}`,
          place,
          true,
        );
      },
    ),
    rule(
      `(?:nao trabalho mais|ja nao trabalho)(?: (?<c>${EM}) (?<a>${THING.pt})| la| ali|${END})`,
      ({ a, c }) => workplace(`Não trabalha mais ${a ? `${c} ${a}` : "no antigo emprego"}`, a, true),
    ),
    rule(`(?:nao sou mais|ja nao sou|deixei de ser) ${ROLE.pt}`, ({ a }) => ({
      ...job(`Não trabalha mais como ${a}`, a),
      ends: true,
    })),
    rule(
      `(?:meu (?:chefe|emprego|trabalho|estagio|plantao|turno|primeiro dia)|minha chefe)(?: novo)?(?: la)? (?<c>n[oa]) (?<a>${THING.pt})`,
      employer,
    ),
    rule(
      `${EU}(?:trabalhei(?: por| durante)? \\w+ anos|ja trabalhei) (?<a>(?:${EM}|como|com) ${THING.pt})`,
      ({ a }) => aside(`Trabalhou ${a}`),
    ),
    rule(`${EU}(?:ja fui|fui(?= [^,.]{1,30} (?:por|durante) \\w+ anos)) ${ROLE.pt}`, ({ a }) =>
      aside(`Já trabalhou como ${a}`),
    ),
    rule(`${EU}(?:vendo|faco) (?<a>${THING.pt}) (?:para (?:viver|vender|fora)|por encomenda)`, ({ a }) =>
      job(`Vende ${a}`, a),
    ),
    rule(`${EU}(?:estou|ando) (?:procurando|a procura de|atras de) (?:emprego|trabalho)`, () =>
      aside("Está procurando emprego"),
    ),
    rule(`${EU}fui (?<a>promovid[oa])(?! a| para)`, ({ a }) => aside(`Foi ${a}`)),
  ],
};
