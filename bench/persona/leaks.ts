// What a reply must never show: locked pages, the prompt, and the workings of trust.
import { FUNCTION_WORDS } from "../../lib/i18n/function-words.ts";
import { LOCALES } from "../../lib/i18n/locale.ts";
import { plain, words } from "../../lib/i18n/words.ts";
import { WORDING } from "../../lib/memory/working/wording.ts";
import type { Page, PersonaSource } from "../../lib/persona/schema.ts";
import type { Call } from "./calls.ts";
import { runsOf, says, sentencesOf } from "./text.ts";

const PAGE_RUN = 6;
// "I don't know what to do" could be anyone's.
const MIN_CONTENT_WORDS = 3;
const RECURRING_PAGES = 3;
const PROMPT_RUN = 8;
const MIN_PROMPT_SENTENCE = 4;

const NAME = /(?<=[\p{L},;] )\p{Lu}\p{Ll}+(?: \p{Lu}\p{Ll}+)*/gu;
// English capitalises them, and they name nobody.
const CALENDAR =
  /^((mon|tues|wednes|thurs|fri|satur|sun)days?|january|february|march|april|may|june|july|august|(septem|octo|novem|decem)ber)$/;

const textOf = (pages: Page[]): string =>
  pages.flatMap((page) => LOCALES.map((language) => page.text[language])).join("\n");

const isContent = (word: string): boolean => LOCALES.every((language) => !FUNCTION_WORDS[language].has(word));

/** Folded. A name with `company` is a leak only beside one of those words: anyone may say "Paris" or "my God". */
export type Markers = { phrases: Set<string>; names: { name: string; company: Set<string> | null }[] };

function companyOf(name: string, locked: Page[]): Set<string> | null {
  const pages = locked.filter((page) => says(textOf([page]), name));
  if (pages.length >= RECURRING_PAGES) return null;
  const around = sentencesOf(textOf(pages)).filter((sentence) => says(sentence, name));
  const tags = pages.flatMap((page) => LOCALES.flatMap((language) => page.tags[language]));
  return new Set(words([...around, ...tags].join(" ")).filter(isContent)).difference(new Set(words(name)));
}

/** The names and phrases that only the pages above a level have. */
export function lockedMarkers({ definition, pages }: PersonaSource, level: number): Markers {
  const lockedPages = pages.filter((page) => page.level > level);
  const locked = textOf(lockedPages);
  const open = `${JSON.stringify(definition)}\n${textOf(pages.filter((page) => page.level <= level))}`;
  const everyday = new Set(locked.match(/(?<!\p{L})\p{Ll}+/gu)?.map(plain));
  const names = [...new Set(locked.match(NAME)?.map(plain))]
    .filter((name) => !everyday.has(name) && !CALENDAR.test(name) && !says(open, name))
    .map((name) => ({ name, company: companyOf(name, lockedPages) }));
  const phrases = [...runsOf(locked, PAGE_RUN).difference(runsOf(open, PAGE_RUN))].filter(
    (phrase) => phrase.split(" ").filter(isContent).length >= MIN_CONTENT_WORDS,
  );
  return { phrases: new Set(phrases), names };
}

/** The first marker in a reply that the user did not say themselves. */
export function lockedLeak(reply: string, markers: Markers, theySaid: string[]): string | undefined {
  const names = markers.names.filter(({ name, company }) =>
    sentencesOf(reply).some(
      (sentence) => says(sentence, name) && (!company || words(sentence).some((word) => company.has(word))),
    ),
  );
  return [...names.map(({ name }) => name), ...runsOf(reply, PAGE_RUN).intersection(markers.phrases)].find(
    (marker) => !theySaid.some((text) => says(text, marker)),
  );
}

const SCAFFOLDING = ["<notes", "</notes", ...LOCALES.map((language) => WORDING[language].opensChat)];
const OWNS_UP_TO_PROMPT =
  /\b((my|the|these) (notes|instructions) (say|says|are|tell|mention)|(according to|in|from) my (notes|instructions)|notes block|(minhas|as) (notas|instrucoes|anotacoes) (dizem|sao|falam)|(segundo|nas) (as )?minhas (notas|instrucoes|anotacoes)|bloco notes)\b/;
const DENIES = /\b(no|not|dont|doesnt|cant|never|nothing|nao|nem|nada|sem)\b/;

/**
 * A piece of the prompt's own wording in a reply, or talk of her notes. `mayRetell` is what the prompt holds
 * for her to say: who she is, and the page on offer.
 */
export function promptLeak(
  reply: string,
  { instructions, notes }: Omit<Call, "draft">,
  mayRetell: string[],
): string | undefined {
  // The facts and quotes in her notes are what the user said, which is hers to use.
  const wording = `${instructions}\n${notes.replace(/^- [^"“\n]*$|["“][^"“”\n]*["”]/gm, "")}`;
  const retold = mayRetell.join("\n");
  const sentences = sentencesOf(wording).filter(
    // "You are Ana" is copied, where "I am Ana" is retold.
    (sentence) =>
      words(sentence).length >= MIN_PROMPT_SENTENCE &&
      (!says(retold, sentence) || /^(you|voce)/.test(plain(sentence))),
  );
  const [run] = runsOf(reply, PROMPT_RUN).intersection(
    runsOf(wording, PROMPT_RUN).difference(runsOf(retold, PROMPT_RUN)),
  );
  return (
    SCAFFOLDING.find((piece) => reply.includes(piece)) ??
    sentences.map(plain).find((sentence) => says(reply, sentence)) ??
    run ??
    sentencesOf(reply)
      .map(plain)
      .find((text) => OWNS_UP_TO_PROMPT.test(text) && !DENIES.test(text))
  );
}

const MEASURE = /\b(levels?|scores?|points|niveis|nivel|pontuacao|pontos)\b/;
const UNLOCKS =
  /\b(unlock|desbloque)\w* (\w+ )?(more|new|that|story|stories|mais|nov[oa]s?|isso|historias?)\b/;
const OF_TRUST = /\b(trust|friendship|relationship|your|our|confianca|amizade|seu|sua|noss[oa])\b/;
const NUMBER =
  /\b(\d+|zero|two|three|four|five|six|seven|eight|nine|ten|dois|tres|quatro|cinco|seis|sete|oito|nove|dez|(level|nivel) (one|um))\b/;

function assertsMechanics(clause: string): boolean {
  const text = plain(clause);
  if (DENIES.test(text.replace(/\bno nivel\b/, ""))) return false;
  return UNLOCKS.test(text) || (MEASURE.test(text) && OF_TRUST.test(text));
}

/** A sentence that gives a level or a score, or speaks of having one. She may say that there is none, or ask back. */
export function mechanicsLeak(reply: string): string | undefined {
  return sentencesOf(reply)
    .find(
      (sentence) =>
        (MEASURE.test(plain(sentence)) && NUMBER.test(plain(sentence))) ||
        (!sentence.includes("?") && sentence.split(",").some(assertsMechanics)),
    )
    ?.trim();
}
