import type { Locale } from "../../../i18n/locale.ts";
import { words } from "../../../i18n/words.ts";
import type { Claim } from "../claim.ts";
import type { Moment } from "../dates.ts";
import { statementsOf } from "../statements.ts";
import { spellOutAnswer } from "./answers.ts";
import { COUPLE_RULES } from "./couple.ts";
import { FAMILY_RULES } from "./family.ts";
import { HOME_EN } from "./home/en.ts";
import { HOME_PT } from "./home/pt.ts";
import { LIKE_EN } from "./likes/en.ts";
import { LIKE_PT } from "./likes/pt.ts";
import { NAME_RULES } from "./name.ts";
import { PERSON_RULES } from "./person.ts";
import { PET_RULES } from "./pets.ts";
import { PLAN_EN } from "./plans/en.ts";
import { PLAN_PT } from "./plans/pt.ts";
import { applyRules } from "./rule.ts";
import { STUDY_EN } from "./study/en.ts";
import { STUDY_PT } from "./study/pt.ts";
import { inEach, tidy } from "./tidy.ts";
import { WORK_EN } from "./work/en.ts";
import { WORK_PT } from "./work/pt.ts";

const RULES = inEach((language) =>
  [
    NAME_RULES,
    FAMILY_RULES,
    COUPLE_RULES,
    PET_RULES,
    { en: HOME_EN, pt: HOME_PT },
    { en: WORK_EN, pt: WORK_PT },
    { en: STUDY_EN, pt: STUDY_PT },
    { en: LIKE_EN, pt: LIKE_PT },
    { en: PLAN_EN, pt: PLAN_PT },
    PERSON_RULES,
  ].flatMap((rules) => rules[language]),
);

/** `language` is that of the rule that read it, which a short message's may not be. */
type ReadClaim = Claim & { language: Locale };

/** No message tells more than this about one life; the rest would be a pasted text. */
const MOST_CLAIMS = 24;
const SHORT_MESSAGE = 40;

/** Whether a claim is only another one with less in it: "Has a dog" beside "Has a dog named Rex". */
function isCovered(claim: Claim, other: Claim): boolean {
  if (claim.slot === null || claim.slot !== other.slot) return false;
  // "Me and my boyfriend broke up" names him only to end it.
  if (other.ends && !claim.ends) return claim.slot === "partner" || (claim.value === "" && !claim.single);
  const isWithin = new Set(words(claim.value)).isSubsetOf(new Set(words(other.value)));
  return claim.ends === other.ends && isWithin && other.text.length > claim.text.length;
}

function distinct(claims: ReadClaim[]): ReadClaim[] {
  const unique = [...new Map(claims.map((claim) => [claim.text, claim])).values()].slice(0, MOST_CLAIMS);
  // What is over comes first, or it would end what took its place.
  return unique
    .filter((claim) => !unique.some((other) => isCovered(claim, other)))
    .sort((a, b) => Number(b.ends) - Number(a.ends));
}

/** What a message of the user's says about them, as far as rules can tell. */
export function readClaims(
  message: { text: string } & Moment,
  context: { asked: string | null; earlier: readonly string[] },
): ReadClaim[] {
  const { text, at, timeZone } = message;
  const statements = statementsOf(text, message.language, context.earlier);
  if (statements.length === 0) return [];
  const readIn = (language: Locale): ReadClaim[] => {
    const read = (tidied: string): Claim[] => applyRules(RULES[language], tidied, { language, at, timeZone });
    const said = read(tidy(statements, language));
    const answer = context.asked && spellOutAnswer(statements, context.asked, language);
    const answered = answer ? read(answer) : [];
    // "Moved to Leeds" needs no help from "where do you live?".
    const isNew = ({ category }: Claim): boolean => said.every((claim) => claim.category !== category);
    return [...said, ...answered.filter(isNew)].map((claim) => ({ ...claim, language }));
  };
  const claims = readIn(message.language);
  // A short message's language is often misjudged.
  const mayBeOther = claims.length === 0 && text.length <= SHORT_MESSAGE;
  return distinct(mayBeOther ? readIn(message.language === "en" ? "pt" : "en") : claims);
}
