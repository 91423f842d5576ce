import type { Locale } from "../../i18n/locale.ts";
import { isFemale, type Role } from "../../persona/role.ts";
import { WORDING, type Wording } from "./wording.ts";

// Only the words that describe the persona. "A pessoa" is feminine whoever they are.
const MASCULINE: Record<string, string> = {
  "uma personagem": "um personagem",
  "é humana": "é humano",
  "nem médica": "nem médico",
  "ser carinhosa": "ser carinhoso",
  "está pronta": "está pronto",
  "como amiga": "como amigo",
  "educada e reservada": "educado e reservado",
  "fique emburrada": "fique emburrado",
  "Seja delicada": "Seja delicado",
};

const masculine = (text: string): string =>
  Object.entries(MASCULINE).reduce((changed, [from, to]) => changed.replaceAll(from, to), text);

const { pt } = WORDING;

const PORTUGUESE_MASCULINE: Wording = {
  ...pt,
  rules: (...args) => masculine(pt.rules(...args)),
  tone: { ...pt.tone, romantic: masculine(pt.tone.romantic) },
  notReady: (subject) => masculine(pt.notReady(subject)),
  notReadyForMore: (subject) => masculine(pt.notReadyForMore(subject)),
  romanceIsOver: masculine(pt.romanceIsOver),
  guarded: masculine(pt.guarded),
  emotion: { ...pt.emotion, sad: masculine(pt.emotion.sad) },
};

/** The English gives the persona no gender. In Portuguese, the masculine also serves for one that is not given. */
export const wordingFor = (persona: Pick<Role, "gender">, language: Locale): Wording =>
  language === "pt" && !isFemale(persona) ? PORTUGUESE_MASCULINE : WORDING[language];
