import { atStart } from "./lists.ts";
import type { Locale, Localized } from "./locale.ts";

export const CLAUSE_END = /(?<=[.,;:!…])(?<!\b(?:dra?|sra?|mrs?|vs)\.)\s+|(?<=\?)(?![?!])|\n|\s[-–]\s|—/iu;

const ASKS: Localized<RegExp> = {
  en: atStart(`
    (whats|hows|wheres|whos|whens), (what|who) (happen\\w+|won|causes|caused|time), (and|or) (for|in|with|if|the) \\w+$, (what|how) (about|if|kind|much|many|long|often|come|else|to)
    (what|how|why|when|where|who|which) (is|are|was|were|do|does|did|can|could|should|would|will)
    (do|did|can|could|would|will|are|have) (you|u), (should|can|could|do) (i|we), (is|does) (it|that|there|this|he|she)
    (please )?(tell me|explain|describe|teach me|give me|recommend|help me), any (tips|advice|ideas)
    (id|i would) like to (know|learn about|learn more), i (want to|wanna) (know|learn about)
  `),
  pt: atStart(`
    (e )?(qual|quais|quanto|quantos|quantas|cade|sera que|por que|como(?! (eu )?(ia|tava|estava|disse|sempre))|o que|oq|(por )?onde|quem(?! (dera|me dera|sabe|diria))), e ((n?[oa]s?|em|pra|para|com|se) )?(?!(isso|verdade|mesmo|serio|bom|legal)$)\\w{4,}$
    (me )?(fala|fale|conta|conte|diz|diga) (me )?(tudo|mais|sobre|de|do|da|um|uma)
    (me )?(explica|explique|ensina|ensine|indica|recomenda), me (ajuda|ajude|da), (voce|vc) (entende|sabe|conhece|gosta|curte), (quero|queria) (saber|entender), alguma dica
  `),
};

/** People often leave the mark out. `plain` is the clause's folded words, with one space between them. */
export function isQuestion(clause: string, plain: string, language: Locale): boolean {
  return clause.includes("?") || (ASKS[language].test(plain) && !/^é \S+$/i.test(clause));
}
