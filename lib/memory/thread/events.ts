import { wordSet } from "../../i18n/lists.ts";
import type { Localized } from "../../i18n/locale.ts";
import type { Clause, Word } from "./clauses.ts";
import { LIFE_EVENTS } from "./vocabulary.ts";

/** The noun for an event, and the words that tell it. */
const EVENT_NOUNS: Localized<Record<string, RegExp>> = {
  en: {
    death: /^died$/,
    pregnancy: /^pregnant$/,
    wedding: /^married$/,
    engagement: /^engaged$/,
    divorce: /^divorc(ed|ing)$/,
    promotion: /^promoted$/,
    graduation: /^graduated$/,
  },
  pt: {
    morte: /^(morreu|faleceu)$/,
    gravidez: /^(gravida|engravidou)$/,
    casamento: /^cas(ar|ou|ando)$/,
    separação: /^separ(ar|ou|aram|ando)$/,
    promoção: /^promovid[ao]$/,
    demissão: /^demitid[ao]$/,
    internação: /^internad[ao]$/,
  },
};

const OF: Record<string, string> = { o: "do", meu: "do", a: "da", minha: "da", os: "dos", meus: "dos" };

// "fired" and "demitido" read badly without them.
const HELPING_VERBS = wordSet("got getting was been fui foi");

/** The user's own event, as in "got fired". It is what the clause is about, though it is no noun. */
export function ownEvent({ words }: Clause): Word[] | null {
  const at = words.findIndex(
    ({ folded }, index) => LIFE_EVENTS.has(folded) && HELPING_VERBS.has(words[index - 1]?.folded ?? ""),
  );
  return at > 0 && !words.slice(0, at).some(({ isNoun }) => isNoun) ? words.slice(at - 1, at + 1) : null;
}

/** "dog's death" or "gravidez da irmã", if that is what the clause tells of the noun phrase `whose`. */
export function eventOf({ words, text, language }: Clause, whose: Word[]): string | null {
  const from = words.indexOf(whose[0] as Word);
  const after = words.slice(from + whose.length, from + whose.length + 3);
  const [noun] =
    Object.entries(EVENT_NOUNS[language]).find(([, told]) => after.some(({ folded }) => told.test(folded))) ??
    [];
  // A phone that "died" had no death.
  const isAlive = whose.some(
    ({ kind, isName, fields }) => kind === "person" || isName || fields.includes("pets"),
  );
  if (
    !noun ||
    !isAlive ||
    after.some(({ folded }) => /^(not|isnt|never|nao|nunca|almost|quase)$/.test(folded))
  )
    return null;
  const name = text.slice(whose[0]?.start, whose.at(-1)?.end);
  if (language === "pt") return `${noun} ${OF[words[from - 1]?.folded ?? ""] ?? "de"} ${name}`;
  return `${name}${name.endsWith("s") ? "'" : "'s"} ${noun}`;
}
