import { SUBJECTS } from "../lists/things.ts";
import { DE, EM, EU, type Rule, rule, START, THING } from "../rule.ts";
import { AT, DEGREE, KNOWN, noting, SUBJECT, study, YEAR } from "./shared.ts";

export const STUDY_PT: Rule[] = [
  rule(
    `${EU}(?:estudo|curso(?= ${KNOWN.pt})|estou (?:estudando|cursando|a estudar)|(?:faco|estou fazendo|estou a tirar|comecei)(?= ${KNOWN.pt})|sou (?:estudante|alun[oa]) de) (?!${DE} |[oa] )${SUBJECT.pt}${AT.pt}`,
    noting("course", "Estuda"),
  ),
  rule(
    `${EU}(?:faco|estou (?:fazendo|cursando|terminando|a tirar|a fazer|a acabar|n[oa])|comecei|entrei n[oa]|curso) (?:uma? |[oa] |meu |minha )?(?<a>${DEGREE.pt}(?: (?:${DE}|em) ${THING.pt})?)${AT.pt}`,
    (hit) =>
      !(/^estou n/.test(hit.said) && /^\S+$/.test(hit.a) && !/^(mestr|dout)/.test(hit.a)) &&
      noting("course", "Faz")(hit),
  ),
  rule(
    `${EU}(?:estudo|estou (?:estudando|a estudar)|ando) (?<c>para(?: [oa])?) ${SUBJECT.pt}`,
    noting("learning", "Estuda"),
  ),
  rule(`${EU}(?:estudo|ando(?= n[oa] (?:fac|univ))) (?<c>${EM}) ${SUBJECT.pt}`, noting("school", "Estuda")),
  rule(
    `(?:${EU}estou no |${START})(?<c>${YEAR.pt} ${DE}) (?<a>(?:${DEGREE.pt} de )?${KNOWN.pt}|${DEGREE.pt}|ensino medio)${AT.pt}`,
    noting("year of study", "Está no"),
  ),
  rule(
    `${EU}sou (?<a>estudante|universitari[oa]|mestrand[oa]|doutorand[oa]|concurseir[oa]|vestibuland[oa])(?! de )(?: (?<b>(?:em|n[oa]|d[oa]) ${THING.pt}))?`,
    noting("course", "É"),
  ),
  rule(
    `${EU}passei (?<c>em|para) (?<a>${KNOWN.pt})(?<!matematica|fisica|quimica|historia|ingles|portugues)${AT.pt}`,
    noting("course", "Passou"),
  ),
  rule(
    `${EU}(?:estou (?:aprendendo|a aprender|tentando aprender)|ando a aprender|comecei a (?:aprender|estudar)) ${SUBJECT.pt}`,
    noting("learning", "Está aprendendo"),
  ),
  rule(
    `${EU}(?:faco|tenho(?= aulas )|estou (?:fazendo|tendo|a ter)|comecei(?: a fazer)?) (?<c>aulas? de) ${SUBJECT.pt}`,
    noting("learning", "Faz"),
  ),
  rule(
    `${EU}(?:sou (?:formad|licenciad|graduad)[oa]|me formei|formei-me|formei|licenciei-me) (?<c>em) (?!\\d)${SUBJECT.pt}`,
    noting("degree", "Formou-se"),
  ),
  rule(
    `${EU}(?<c>tranquei|larguei|abandonei|desisti d[eoa]) (?<a>(?:[oa] )?(?:${DEGREE.pt}(?: de ${THING.pt})?|${KNOWN.pt}))`,
    (hit) =>
      study(
        "course",
        `${/^t/i.test(hit.c) ? "Trancou" : "Largou"} ${hit.a}`,
        hit.a
          .split(" ")
          .filter((word) => SUBJECTS.find(word))
          .join(" "),
        hit,
        true,
      ),
  ),
  rule(
    `(?:meu|minha) (?<c>(?:tcc|tese|dissertacao)) e (?<a>sobre ${THING.pt})`,
    noting("learning", "Escreve"),
  ),
];
