import type { Claim } from "../claim.ts";
import { BUSINESSES, JOBS } from "./lists/jobs.ts";
import { anyOf, holding, plain } from "./plain.ts";
import { claim, DE, EM, END, EU, type Hit, I, I_AM, type Rules, rule, START, THING, WORD } from "./rule.ts";
import { aboutThem, withArticle } from "./wording.ts";

const TAGS = "work job trabalho emprego";
const job = (text: string, value: string): Claim =>
  claim("work", text, { slot: "job", value, single: true, tags: `${TAGS} profession profissão` });
const workplace = (text: string, value: string, ends = false): Claim =>
  claim("work", text, { slot: "workplace", value, single: true, ends, tags: `${TAGS} company empresa` });

/** "A terrible cook" and "a morning person" are not jobs. */
const MANNER = holding(`
  good bad terrible awful great decent horrible lousy better worse worst best slow fast hard nervous careful amateur wannabe aspiring future former ex real natural big huge
  student not no free bit little total safe my their his her everyone's pessim[oa] bo[am] otim[oa] mau ruim amadora? futur[oa]`);
const NOT_A_WORKPLACE = holding(`
  \\d+(?:[ap]m|h)? \\d+:\\d+ night nights morning mornings noon moment weekends? pace time times silence bed pyjamas pajamas free living hours money myself it progress least all
  noite manha tarde madrugada fim sabados? domingos? feriado silencio pe cama graca horas? escala raiva sono dor prazer isso grupo dupla`);

function role({ a, b, language }: Hit): Claim | null {
  if (MANNER.test(plain(a))) return null;
  const place = NOT_A_WORKPLACE.test(plain(b)) ? "" : aboutThem(b, language);
  return job(
    language === "en" ? `Works as ${withArticle(a)} ${place}` : `Trabalha como ${JOBS.spell(a)} ${place}`,
    a,
  );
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
  en: `(?:i work|${I_AM} working(?= (?:as|for|at an?) | at [^,.]{1,30} now)|i have (?:been working|worked(?=[^,.]{1,40} (?:for|since) ))|i (?:started|am back) working)`,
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
      `(?:${WORKS.en}(?: ${HOURS})?|${NEW_JOB.en})(?: (?:at|in|for) ${THING.en})? as an? (?<a>${THING.en})${AT.en}`,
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
  ],
  pt: [
    rule(
      `(?:${EU}(?:sou|virei|me tornei)(?: uma?)?|eu como|vida de|${EU}sou [oa] \\w+,) ${ROLE.pt}${AT.pt}`,
      role,
    ),
    rule(
      `(?:${WORKS.pt}|${NEW_JOB.pt})(?: ${EM} ${THING.pt})? (?:como|de(?= ${JOBS.one("pt")})) (?!uma? )(?<a>${THING.pt})${AT.pt}`,
      role,
    ),
    rule(`${EU}fui promovid[oa] (?:a|para) (?<a>${THING.pt})`, role),
    rule(
      `(?:${WORKS.pt}(?: (?<b>${HORARIO}|(?:ha|faz) \\w+ anos))?|${NEW_JOB.pt}|${EU}fui (?:contratad|efetivad)[oa]) (?<c>${EM}|com(?! (?:[oa]s?|meu|minha|uma?) )|para(?= (?:uma?|[oa]) )|pel[oa]) (?<a>${THING.pt})`,
      (hit) => employer({ ...hit, c: hit.c.replace(/^pel/, "n") }),
    ),
    rule(`${WORKS.pt} (?<a>${HORARIO})(?! (?:${EM}|como) )`, ({ a }) =>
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
  ],
};
