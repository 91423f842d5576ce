import { detectLanguage } from "../../i18n/detect-language.ts";
import { LOCALES, type Locale, type Localized } from "../../i18n/locale.ts";
import { fold } from "../../i18n/words.ts";
import type { Claim } from "./claim.ts";
import { type Moment, resolveDates } from "./dates.ts";
import type { KeptClaim } from "./fold.ts";
import { readClaims } from "./rules/read-claims.ts";

// A fact that the user types on the memory page.

export const BLANK_CLAIM: Omit<KeptClaim, "language"> = {
  category: "other",
  text: "",
  tags: [],
  date: null,
  slot: null,
  value: "",
  single: false,
  ends: false,
  replaces: [],
  corrects: [],
};

const IRREGULAR = new Map(
  Object.entries({
    is: "I am",
    has: "I have",
    does: "I do",
    goes: "I go",
    studies: "I study",
    their: "my",
    e: "sou",
    esta: "estou",
    tem: "tenho",
    faz: "faço",
    vai: "vou",
    "chama-se": "me chamo",
  }),
);
const REGULAR: Localized<(verb: string) => string> = {
  en: (verb) => verb.replace(/^(.+)s$/, "I $1"),
  pt: (verb) => verb.replace(/[ae]$/, "o"),
};

/** People copy the page's style, "Lives in Braga", and the rules read only "I live in Braga". */
function inFirstPerson(text: string, language: Locale): string {
  return text.replace(
    /^(n[aã]o )?(\S+)/i,
    (_, not = "", verb) => not + (IRREGULAR.get(fold(verb)) ?? REGULAR[language](verb.toLowerCase())),
  );
}

/** Their words stay as they are, but for relative dates. The rules say what it is about, where they can. */
export function readTyped(typed: string, { language: usual, ...when }: Moment): KeptClaim {
  const text = typed
    .toWellFormed()
    .replace(/[\s\p{Cc}]+/gu, " ")
    .trim();
  const language = detectLanguage(text, usual, true);
  const read = (said: string, saidIn: Locale): Claim[] =>
    readClaims({ text: said, language: saidIn, ...when }, { asked: null, earlier: [] });
  const [claim] = [
    ...read(text, language),
    ...LOCALES.flatMap((each) => read(inFirstPerson(text, each), each)),
  ];
  return { ...BLANK_CLAIM, ...claim, ...resolveDates(text, { language, ...when }), language };
}
