import { FIRST_PERSON, RECALL_WORDS, SECOND_PERSON } from "../i18n/function-words.ts";
import { words } from "../i18n/words.ts";

/** Whom a message is about: her, the user's own past, or neither in particular. */
export type Focus = "her" | "their-past" | "open";

// It has a "me" and a verb of telling, and yet it asks about her.
const INVITATION = /\b(tell me|me (conta|fala)|(conta|fala) pra mim)\b/gi;

// "I forgot, what's your flatmate called?" recalls her past and not theirs.
const ABOUT_HERS =
  /\b(your|seus?|suas?|(why|what|where|how) you|you (said|told|mentioned)|(voce|vc) (me )?(disse|falou|contou))\b/;
const THEIRS = new Set(["my", "meu", "minha", "meus", "minhas"]);

const ASKS_OF_THEMSELVES = [
  /^(\w+ )?(whats?|whos?|whens?|wheres?|which|how)( \w+){0,4} (my|(did|do|am|was|have) i)\b/,
  /^(\w+ )?(qual|quais|quem|onde|quando|quant[oa]s?|como|oq|o que)( \w+){0,5} (eu|meus?|minhas?)\b/,
];
const ASKS_WHAT_SHE_KNOWS = /\b(do (you|u) (still )?know|(voce|vc|tu) (ainda )?sabes?)\b/;
const SEEKS_ADVICE = new Set(words("should can could would shall devo deveria posso faço consigo"));

/** "What is my cat called?", and not "what a day my boss had" or "how do I boil an egg?". */
function asksOfThemselves(text: string): boolean {
  const said = words(text).join(" ");
  return (
    !/\b(what an?|(how|what) do i)\b/.test(said) &&
    ASKS_OF_THEMSELVES.some((asks) => asks.test(said)) &&
    (text.includes("?") || !/^(\w+ )?(when|quando|como)\b/.test(said))
  );
}

export function focusOf(text: string): Focus {
  const said = new Set(words(text.replace(INVITATION, "you")));
  const has = (group: ReadonlySet<string>): boolean => !said.isDisjointFrom(group);
  const isAboutHers = ABOUT_HERS.test(words(text).join(" ")) && !has(THEIRS);
  if (has(RECALL_WORDS) && has(FIRST_PERSON) && !isAboutHers) return "their-past";
  if (ASKS_WHAT_SHE_KNOWS.test(words(text).join(" ")) && has(THEIRS)) return "their-past";
  if (asksOfThemselves(text) && !has(SECOND_PERSON) && !has(SEEKS_ADVICE)) return "their-past";
  return has(SECOND_PERSON) || (text.includes("?") && !has(FIRST_PERSON)) ? "her" : "open";
}
