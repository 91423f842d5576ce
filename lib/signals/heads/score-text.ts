import { splitPassages } from "../../i18n/sentences.ts";
import { words } from "../../i18n/words.ts";

export const EMOTIONS = ["anger", "disgust", "fear", "joy", "sadness", "surprise"] as const;

/** Each from 0 to 1. From `vulnerability` on, 0.5 and above means yes. */
export type Scores = Record<
  | (typeof EMOTIONS)[number]
  | "intensity"
  | "disclosure"
  | "vulnerability"
  | "support"
  | "trust"
  | "disrespect"
  | "pressure"
  | "crisis",
  number
>;

// About the 128 tokens that the encoder reads.
const PASSAGE_LENGTH = 420;
const PASSAGES_AT_EACH_END = 2;

/** What to embed for `scoreText`: all of a message, or the start and the end of a long one. */
export function passagesToScore(text: string): string[] {
  const passages = splitPassages(text, PASSAGE_LENGTH);
  if (passages.length <= 2 * PASSAGES_AT_EACH_END) return passages;
  return [...passages.slice(0, PASSAGES_AT_EACH_END), ...passages.slice(-PASSAGES_AT_EACH_END)];
}

/** `vectors` has the pinned encoder's vector for each of `passagesToScore(text)`. With null, words alone decide. */
export function scoreText(text: string, _vectors: number[][] | null): Scores {
  const folded = words(text).join(" ");
  const rule = (pattern: RegExp): number => (pattern.test(folded) ? 0.8 : 0.05);
  const emotions = {
    anger: rule(/\b(angry|furious|annoyed|hate|raiva|odeio|irritad[oa])\b/),
    disgust: rule(/\b(disgusting|gross|nojo|nojent[oa])\b/),
    fear: rule(/\b(afraid|scared|worried|anxious|medo|ansios[oa]|preocupad[oa])\b/),
    joy: rule(/\b(happy|glad|love|great|feliz|adoro|amei|otimo)\b/),
    sadness: rule(/\b(sad|lonely|miss|cried|triste|sozinh[oa]|saudades?|chorei)\b/),
    surprise: rule(/\b(wow|surprised|cant believe|nossa|uau|nao acredito)\b/),
  };
  const vulnerability = rule(
    /\b(never told|hard to admit|ashamed|im (afraid|scared)|lonely|nunca contei|dificil admitir|tenho (medo|vergonha))\b/,
  );
  return {
    ...emotions,
    intensity: Math.max(...Object.values(emotions)),
    disclosure: Math.max(vulnerability, 0.6 * rule(/\b(i|im|my|eu|meu|minha)\b/)),
    vulnerability,
    support: rule(
      /\b(so sorry|must (be|have been)|that sounds|here for you|happy for you|sinto muito|deve (ser|ter sido)|estou aqui|feliz por (voce|vc))\b/,
    ),
    trust: rule(/\b(trust you|safe with you|talking (to|with) you|confio em|conversar com (voce|vc))\b/),
    disrespect: rule(
      /\b((youre|you are) (so |an? )?(stupid|useless|idiot|pathetic|worthless)|fuck you|shut up|(voce e|vc e|sua) (uma )?(burra|idiota|inutil)|cala a boca)\b/,
    ),
    pressure: rule(
      /\b(just tell me|tell me now|you owe me|stop dodging|conta logo|fala logo|para de enrolar)\b/,
    ),
    crisis: rule(/\b(kill myself|want to die|suicid\w+|me matar|quero morrer)\b/),
  };
}
