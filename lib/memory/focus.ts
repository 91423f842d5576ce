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

export function focusOf(text: string): Focus {
  const said = new Set(words(text.replace(INVITATION, "you")));
  const has = (group: ReadonlySet<string>): boolean => !said.isDisjointFrom(group);
  const isAboutHers = ABOUT_HERS.test(words(text).join(" ")) && !has(THEIRS);
  if (has(RECALL_WORDS) && has(FIRST_PERSON) && !isAboutHers) return "their-past";
  return has(SECOND_PERSON) || (text.includes("?") && !has(FIRST_PERSON)) ? "her" : "open";
}
