import { RECALL_WORDS } from "../../i18n/function-words.ts";
import { LOCALES, type Locale } from "../../i18n/locale.ts";
import { contentWords, stem, words } from "../../i18n/words.ts";
import type { Cue } from "../cue.ts";
import * as CUE from "./cue-words.ts";
import { type Episode, episodeTerms } from "./episode.ts";
import { KINDS } from "./kinds.ts";
import { readPeriod, type Stretch } from "./period.ts";
import { firstWord, namedSpeakers } from "./speakers.ts";
import { BASE_FORMS } from "./word-forms.ts";

/** `stems` are one word in each language, and `kin` the members of the kind that it names. */
export type QuestionWord = { stems: string[]; kin: string[]; weight: number };

/** Whose messages should hold the answer. `isGuess` when nothing in the question says so. */
export type Subject = { wrote(episode: Episode): boolean; isGuess: boolean };

export type Question = {
  words: QuestionWord[];
  subject: Subject | null;
  period: Stretch[];
  asks: { when: boolean; number: boolean; name: boolean };
};

type Asking = Omit<Cue, "words" | "embedding">;

// The topic says where to look, and the message what to look for.
const THREAD_WEIGHT = 0.5;

const KIN = new Map<string, string[]>();
for (const { names, members } of KINDS) {
  const kin = LOCALES.flatMap((locale) => episodeTerms(members[locale], locale));
  for (const locale of LOCALES)
    for (const name of episodeTerms(names[locale], locale))
      KIN.set(`${locale} ${name}`, [...new Set([...(KIN.get(`${locale} ${name}`) ?? []), ...kin])]);
}

function readSubject(said: string, named: string[], speakers: string[], { names }: Asking): Subject | null {
  const byRole = (role: Episode["role"], isGuess = false): Subject => ({
    wrote: (episode) => episode.role === role,
    isGuess,
  });
  if (CUE.ASKS_WHAT_SHE_SAID.test(said)) return byRole("assistant");
  if (CUE.ASKS_OF_USER.test(said) && named.every((name) => name === firstWord(names.persona)))
    return byRole("user");
  const [name, another] = named;
  if (!name) return CUE.ASKS_OF_HER.test(said) ? null : byRole("user", true);
  const nameOf = ({ role, speaker }: Episode): string =>
    speaker ?? names[role === "user" ? "user" : "persona"];
  const isBoth = new RegExp(`\\b${name} (and|e|or|ou) ${another}\\b`, "u").test(said);
  const theirNames = new Set(speakers.filter((speaker) => firstWord(speaker) === name));
  return isBoth ? null : { wrote: (episode) => theirNames.has(nameOf(episode)), isGuess: !!another };
}

function readWords(said: string[], language: Locale): QuestionWord[] {
  const byTerm = new Map<string, QuestionWord>();
  for (const word of said) {
    const [term] = episodeTerms(word, language);
    if (!term || byTerm.has(term)) continue;
    const base = BASE_FORMS[language].get(word) ?? word;
    const stems = [
      ...new Set([term, ...LOCALES.flatMap((locale) => [stem(word, locale), stem(base, locale)])]),
    ];
    byTerm.set(term, { stems, kin: KIN.get(`${language} ${term}`) ?? [], weight: 1 });
  }
  return [...byTerm.values()];
}

export const isAsking = (text: string): boolean => text.includes("?") || CUE.ASKS.test(words(text).join(" "));

export function readQuestion(cue: Asking, speakers: Iterable<string>): Question {
  const { text, language } = cue;
  const said = words(text).join(" ");
  const everyone = [...speakers, cue.names.user, cue.names.persona];
  const named = namedSpeakers(text, language, everyone);
  const { stretches, phrase } = readPeriod(cue);
  // "I fly to Rome in June" asks nothing about any June.
  const isTelling = CUE.ASKS_OF_USER.test(said) && !isAsking(text);
  const frame = new Set([...named, ...words(phrase), ...RECALL_WORDS, ...CUE.FRAME_WORDS[language]]);
  const all = contentWords(text, language);
  const topical = all.filter((word) => !frame.has(word));
  // Someone who searches for just a name or a month wants that word.
  const own = readWords(
    topical.length > 0 ? topical : all.filter((word) => !RECALL_WORDS.has(word)),
    language,
  );
  const taken = new Set(own.flatMap(({ stems }) => stems));
  return {
    words: [
      ...own,
      ...cue.threadWords
        .filter((stems) => !stems.some((term) => taken.has(term)))
        .map((stems) => ({ stems, kin: [], weight: THREAD_WEIGHT })),
    ],
    subject: readSubject(said, named, everyone, cue),
    period: isTelling ? [] : stretches,
    asks: {
      when: CUE.ASKS_WHEN.test(said),
      number: CUE.ASKS_NUMBER.test(said),
      name: CUE.ASKS_NAME.test(said),
    },
  };
}
