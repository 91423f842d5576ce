import type { Claim } from "../claim.ts";
import { NUMBER, numberOf } from "./lists/numbers.ts";
import { CONDITIONS } from "./lists/things.ts";
import { plain } from "./plain.ts";
import { claim, EU, type Hit, type Rules, rule, START, THING } from "./rule.ts";

// Health, age and birthday, where the wording leaves no doubt.

const HEALTH = "health saúde";
const FIGURE =
  /^(?:people|mornings?|mondays?|work|drama|bullshit|commitment|exercise|stupid\w*|gente|pessoas|trabalho|pobre|homem|segunda|acordar)\b/;

const condition =
  (lead: string) =>
  ({ a }: Hit): Claim => {
    const known = a.split(" ").flatMap((word) => CONDITIONS.find(word) ?? [])[0];
    return claim("health", `${lead} ${CONDITIONS.spell(a)}`, {
      slot: `condition:${known?.en ?? plain(a)}`,
      tags: HEALTH,
    });
  };

const allergy =
  (lead: string) =>
  ({ a }: Hit): Claim | null =>
    FIGURE.test(plain(a))
      ? null
      : claim("health", `${lead} ${a}`, { slot: "allergy", value: a, tags: `${HEALTH} allergy alergia` });

function age({ a, b, language }: Hit): Claim | null {
  const years = numberOf(plain(a || b));
  if (years < 13) return null;
  const text = language === "en" ? `Is ${years} years old` : `Tem ${years} anos`;
  return claim("other", text, { slot: "age", value: `${years}`, single: true, tags: "age old idade anos" });
}

const birthday =
  (lead: string) =>
  ({ a }: Hit): Claim =>
    claim("other", `${lead} ${a}`, {
      slot: "birthday",
      value: a,
      single: true,
      tags: "birthday aniversário",
    });

const MONTH = {
  en: "(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*",
  pt: "(?:jan|fev|mar|abr|mai|jun|jul|ago|set|out|nov|dez)[a-z]*",
};
const DAY = "\\d{1,2}(?:st|nd|rd|th)?";
const ILLNESS = {
  en: `(?<a>(?:(?:type \\w+|chronic|severe|mild|social|breast|rheumatoid) )?${CONDITIONS.any("en")})`,
  pt: `(?<a>${CONDITIONS.one("pt")}(?: tipo \\w+| cronic[oa]| de mama)?)`,
};

export const PERSON_RULES: Rules = {
  en: [
    rule(
      `(?:i (?:have|have got|suffer from|live with|struggle with|have had)|my) ${ILLNESS.en}`,
      condition("Has"),
    ),
    rule(`i (?:was|got|have been) diagnosed with (?<a>${THING.en})`, condition("Has")),
    rule(`i am ${ILLNESS.en}(?<!cancer)`, condition("Is")),
    rule(
      `i (?:am (?:\\w+ly )?allergic|have an allergy) to (?<a>${THING.en}(?: and ${THING.en})?)`,
      allergy("Is allergic to"),
    ),
    rule("i have an? (?:severe |bad )?(?<a>\\w+) allergy", allergy("Has an allergy:")),
    rule(
      `i am (?<a>${NUMBER})(?=[,.]| (?:years old|yo|and|now)\\b)|i (?:have )?turned (?<b>${NUMBER})(?! (?:of|degrees|pages))`,
      age,
    ),
    rule(
      `(?:my |${START})birthday is (?:on |in )?(?:the )?(?<a>${MONTH.en} (?:the )?${DAY}|${DAY} (?:of )?${MONTH.en})`,
      birthday("Their birthday is"),
    ),
  ],
  pt: [
    rule(
      `(?:${EU}(?:tenho|sofro de|sofro com|convivo com|tomo remedio para)|minha|meu) ${ILLNESS.pt}(?! (?:de|para) \\w+[aei]r\\b)`,
      condition("Tem"),
    ),
    rule(`${EU}fui diagnosticad[oa] com (?<a>${THING.pt})`, condition("Tem")),
    rule(`${EU}sou ${ILLNESS.pt}(?<!cancer)`, condition("É")),
    rule(
      `${EU}(?:sou alergic[oa]|tenho alergia) (?:a|ao|de) (?<a>${THING.pt}(?: e ${THING.pt})?)`,
      allergy("Tem alergia a"),
    ),
    rule(
      `${EU}(?:tenho|estou com) (?<a>${NUMBER})(?: anos(?! de (?!idade))|(?=[,.]| e ))|${EU}(?:fiz|completei) (?<b>${NUMBER}) anos(?! de )`,
      age,
    ),
    rule(
      `(?:meu aniversario e|${EU}faco (?:anos|aniversario)) (?:em |no |a )?(?:dia )?(?<a>\\d{1,2} de ${MONTH.pt}|\\d{1,2}/\\d{1,2})`,
      birthday("Faz aniversário em"),
    ),
  ],
};
