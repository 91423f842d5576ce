import { BUSINESSES, JOBS } from "../lists/jobs.ts";
import { anyOf } from "../plain.ts";
import { claim, DE, EM, END, EU, type Rule, rule, THING } from "../rule.ts";
import { aboutThem } from "../wording.ts";
import { AT, aside, employer, HORARIO, job, NEW_JOB, ROLE, role, TAGS, WORKS, workplace } from "./shared.ts";

export const WORK_PT: Rule[] = [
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
    `${EU}(?<c>fui (?:demitid[oa]|despedid[oa]|mandad[oa] embora|desligad[oa])|me (?:demitiram|mandaram embora)|pedi (?:demissao|as contas|a conta(?= d[oa] (?:emprego|trabalho)))|me demiti|demiti-me|despedi-me(?=[,.]| do (?:emp|trab))|(?:perdi|larguei|sai d)(?: ?o)?(?: meu)? emprego)(?: (?<b>${DE}|${EM}) (?<a>${THING.pt}))?`,
    ({ a, b, c }) => {
      const place = /\b(emprego|trabalho)\b/.test(a) ? "" : a;
      const how = /^(fui|perdi|me \w+ram)/i.test(c) ? "Perdeu o emprego" : "Pediu demissão do emprego";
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
    job(`Trabalha com ${a}`, a),
  ),
  rule(`${EU}(?:estou|ando) (?:procurando|a procura de|atras de) (?:emprego|trabalho)`, () =>
    aside("Está procurando emprego"),
  ),
  rule(`${EU}fui (?<a>promovid[oa])(?! a| para)`, ({ a }) => aside(`Foi ${a}`)),
  rule(`${EU}passei (?<a>n?(?:o|um) concurso(?: (?:${DE}|para) ${THING.pt})?)`, ({ a }) =>
    aside(`Passou ${a}`),
  ),
];
