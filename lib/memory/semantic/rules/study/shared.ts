import type { Claim } from "../../claim.ts";
import { SUBJECTS } from "../lists/things.ts";
import { anyOf, plain } from "../plain.ts";
import { claim, EM, type Hit, THING, WORD } from "../rule.ts";
import { aboutThem } from "../wording.ts";

const TAGS = "study course estudo curso faculdade";
/** How or when somebody studies, or what they learn about life. */
const NOT_A_SUBJECT = new RegExp(
  `^${anyOf(`
  hard harder better best lots? late alone abroad so some stuff things? everything nothing lessons? the_(?:hard|library) home night$ a_lot myself provas?$ (?:an?|the|my)_(?:test|exam)s?$ faculdade$ how_to_be
  pouco bastante tanto melhor sozinh[oa] cedo tarde nada tudo coisas? casa igual feito lidar viver ser ter dizer gostar amar aceitar`)}\\b`,
);

/** `course` is what they are enrolled in, which a new one replaces. People learn many things at once. */
type Slot = "course" | "school" | "year of study" | "learning" | "degree";

export function study(
  slot: Slot,
  text: string,
  value: string,
  { language }: Hit,
  ends = false,
): Claim | null {
  if (NOT_A_SUBJECT.test(plain(value))) return null;
  const single = slot !== "learning" && slot !== "degree";
  return claim("study", aboutThem(text, language), { slot, value, single, ends, tags: TAGS });
}

/** The lead, then the groups `c`, `a` (the subject) and `b` (the place). */
export const noting =
  (slot: Slot, lead: string, ends = false) =>
  (hit: Hit): Claim | null =>
    study(slot, `${lead} ${hit.c} ${hit.a} ${hit.b}`, hit.a, hit, ends);

export const AT = { en: `(?: (?<b>at ${THING.en}))?`, pt: `(?: (?<b>${EM} ${THING.pt}))?` };
export const SUBJECT = { en: `(?<a>${THING.en})`, pt: `(?<a>${THING.pt})` };
export const KNOWN = {
  en: `(?:${WORD} )?${SUBJECTS.one("en")}`,
  pt: `${SUBJECTS.one("pt")}(?: (?!${EM} )${THING.pt})?`,
};
export const DEGREE = {
  en: "(?:phd|doctorate|master'?s(?: degree)?|msc|mba|ma|bachelor'?s(?: degree)?|bsc|ba|degree|diploma|apprenticeship|a.levels|gcses|ged)",
  pt: "(?:mestrado|doutorado|doutoramento|pos(?:.graduacao)?|mba|licenciatura|graduacao|faculdade|especializacao|residencia|(?:curso )?tecnico|curso|cursinho|supletivo|eja)",
};
export const SCHOOL = "(?:college|university|(?:\\w+ )?school)";
export const YEAR = {
  en: "(?:first|second|third|fourth|fifth|final|last|freshman|sophomore|junior|senior|\\d(?:st|nd|rd|th)) (?:year|semester|term)",
  pt: "(?:primeiro|segundo|terceiro|quarto|quinto|sexto|setimo|oitavo|nono|decimo|ultimo|penultimo|\\d+\\S?) (?:ano|periodo|semestre)",
};
