import type { Claim } from "../claim.ts";
import { SUBJECTS } from "./lists/things.ts";
import { anyOf, plain } from "./plain.ts";
import { claim, DE, EM, END, EU, type Hit, type Rules, rule, START, THING, WORD } from "./rule.ts";
import { aboutThem, withArticle } from "./wording.ts";

const TAGS = "study course estudo curso faculdade";
/** How or when somebody studies, or what they learn about life. */
const NOT_A_SUBJECT = new RegExp(
  `^${anyOf(`
  hard harder better best lots? late alone abroad so some stuff things? everything nothing lessons? the_(?:hard|library) home night$ a_lot myself provas?$ (?:an?|the|my)_(?:test|exam)s?$ faculdade$ how_to_be
  pouco bastante tanto melhor sozinh[oa] cedo tarde nada tudo coisas? casa igual feito lidar viver ser ter dizer gostar amar aceitar`)}\\b`,
);

/** `course` is what they are enrolled in, which a new one replaces. People learn many things at once. */
type Slot = "course" | "school" | "year of study" | "learning" | "degree";

function study(slot: Slot, text: string, value: string, { language }: Hit, ends = false): Claim | null {
  if (NOT_A_SUBJECT.test(plain(value))) return null;
  const single = slot !== "learning" && slot !== "degree";
  return claim("study", aboutThem(text, language), { slot, value, single, ends, tags: TAGS });
}

/** The lead, then the groups `c`, `a` (the subject) and `b` (the place). */
const noting =
  (slot: Slot, lead: string, ends = false) =>
  (hit: Hit): Claim | null =>
    study(slot, `${lead} ${hit.c} ${hit.a} ${hit.b}`, hit.a, hit, ends);

const AT = { en: `(?: (?<b>at ${THING.en}))?`, pt: `(?: (?<b>${EM} ${THING.pt}))?` };
const SUBJECT = { en: `(?<a>${THING.en})`, pt: `(?<a>${THING.pt})` };
const KNOWN = {
  en: `(?:${WORD} )?${SUBJECTS.one("en")}`,
  pt: `${SUBJECTS.one("pt")}(?: (?!${EM} )${THING.pt})?`,
};
const DEGREE = {
  en: "(?:phd|doctorate|master'?s(?: degree)?|msc|mba|ma|bachelor'?s(?: degree)?|bsc|ba|degree|diploma|apprenticeship|a.levels|gcses|ged)",
  pt: "(?:mestrado|doutorado|doutoramento|pos(?:.graduacao)?|mba|licenciatura|graduacao|faculdade|especializacao|residencia|(?:curso )?tecnico|curso|cursinho|supletivo|eja)",
};
const SCHOOL = "(?:college|university|(?:\\w+ )?school)";
const YEAR = {
  en: "(?:first|second|third|fourth|fifth|final|last|freshman|sophomore|junior|senior|\\d(?:st|nd|rd|th)) (?:year|semester|term)",
  pt: "(?:primeiro|segundo|terceiro|quarto|quinto|sexto|setimo|oitavo|nono|decimo|ultimo|penultimo|\\d+\\S?) (?:ano|periodo|semestre)",
};

export const STUDY_RULES: Rules = {
  en: [
    rule(
      `(?:i study|i major in|i am majoring in|my major is|i am (?:at|in) ${SCHOOL} (?:for|studying|doing)|i go to school for|i (?:switched|changed) (?:my majors? |majors )to|i am (?:doing|reading)(?= ${KNOWN.en} at)) ${SUBJECT.en}${AT.en}`,
      noting("course", "Studies"),
    ),
    rule(
      `(?:i am|i have been|i started|${YEAR.en},?|student,?) studying ${SUBJECT.en}${AT.en}`,
      noting("course", "Studies"),
    ),
    rule(
      `i am (?<c>studying (?:for|to be(?:come)?)|training to be(?:come)?|revising for) ${SUBJECT.en}`,
      noting("learning", "Is"),
    ),
    rule(
      `(?:i study|i am studying|i am a student|i go to ${SCHOOL}) (?<c>at|in) ${SUBJECT.en}`,
      noting("school", "Studies"),
    ),
    rule(
      `i (?:go to|attend|am (?:back )?(?:in|at)|started|got into|got accepted (?:in)?to) (?<a>(?:${WORD} ){0,2}${SCHOOL}(?: of ${THING.en})?)(?<!(?:the|at|to) school)${AT.en}`,
      (hit) => !/^school$/i.test(hit.a) && noting("school", "Goes to")(hit),
    ),
    rule(
      `(?:i am|${START}as) an? (?<a>(?:${WORD} ){0,4}(?:student|major|undergrad|freshman|sophomore|(?:junior|senior)(?= at| in)|phd candidate))(?= (?:at|in|and|studying|doing|i|here)\\b|[,.])${AT.en}`,
      (hit) =>
        study("course", `Is ${withArticle(hit.a)} ${hit.b}`, hit.a.replace(/ ?(student|major)$/, ""), hit),
    ),
    rule(`${START}(?<a>(?:${YEAR.en} )?${KNOWN.en} (?:student|major))(?: here)?${AT.en}${END}`, (hit) =>
      study("course", `Is ${withArticle(hit.a)} ${hit.b}`, hit.a, hit),
    ),
    rule(
      `(?:i am (?:doing|getting|finishing|working on|pursuing|halfway through|in the middle of)|i started) (?<a>(?:an?|my) (?:${WORD} ){0,2}${DEGREE.en}(?: in ${THING.en})?)${AT.en}`,
      noting("course", "Is doing"),
    ),
    rule(
      `(?:i am (?:in )?(?:my |a )?|${START})(?<c>${YEAR.en} (?:of|in|at)) (?<a>(?:my )?(?:${KNOWN.en}(?: school| degree)?|${SCHOOL}|${DEGREE.en}))`,
      noting("year of study", "Is in the"),
    ),
    rule(
      `(?:i am|i have been|i started) (?:learning|trying to learn|teaching myself) (?<a>(?:(?:how )?to (?=drive|code|swim|play|cook|sew|knit|surf|skate|draw|paint|sail|ride|speak))?${THING.en})`,
      noting("learning", "Is learning"),
    ),
    rule(
      `(?:i am taking|i take|i have been taking|i started(?: taking)?|i am doing) (?<a>(?:${WORD} ){0,3}(?:class(?:es)?|lessons|course|bootcamp)(?: (?:in|on) ${THING.en})?)`,
      (hit) => study("learning", `Takes ${hit.a}`, hit.a.replace(/\b(lessons|class(es)?|course)\b/, ""), hit),
    ),
    rule(
      `i (?:have|got|finished|did) (?<a>(?:an?|my) (?:${WORD} )?${DEGREE.en}(?: in ${THING.en})?)`,
      noting("degree", "Has"),
    ),
    rule(
      `i (?:have )?graduated (?:(?:last|this|in) \\w+ )?(?<c>from|in(?! \\d)|with) (?<a>${THING.en}(?: in (?!\\d)${THING.en})?)`,
      noting("degree", "Graduated"),
    ),
    rule(`i (?:studied|majored in) (?<a>${KNOWN.en})${AT.en}`, noting("degree", "Studied")),
    rule(`i (?:have )?dropped out(?: (?<c>of) ${SUBJECT.en})?`, (hit) =>
      study("course", `Dropped out ${hit.c} ${hit.a}`, SUBJECTS.find(hit.a) ? hit.a : "", hit, true),
    ),
    rule(
      `(?<=my |${START})(?<c>(?:thesis|dissertation|phd) is (?:on|about|in)) ${SUBJECT.en}`,
      noting("learning", "Their"),
    ),
    rule("i am in (?<a>year \\d\\d?|\\w+ grade|sixth form)", noting("year of study", "Is in")),
    rule(
      "i go to (?<a>\\w{3,5})(?=[,.]| and| for)",
      (hit) => /^\p{Lu}+$/u.test(hit.a) && noting("school", "Studies at")(hit),
    ),
  ],
  pt: [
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
  ],
};
