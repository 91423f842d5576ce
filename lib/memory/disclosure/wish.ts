import { anywhere, atStart } from "../../i18n/lists.ts";
import type { Locale } from "../../i18n/locale.ts";
import { plain } from "../../i18n/words.ts";
import { answersProblem, saysPractised, saysTried } from "../../signals/attempts.ts";
import { type Key, keysOf } from "./keys.ts";

/** What a message wants of her lessons or exercises. */
export type Wish = {
  said: Key[];
  /** It asks to be taught or guided, with or without a question. */
  requests: boolean;
  /** It asks for one, and leaves the choice to her. */
  wantsAny: boolean;
  wantsAgain: boolean;
  agrees: boolean;
  refuses: boolean;
  /** It has a go, or says that it cannot. */
  works: boolean;
  /** It tells of practice that is over. */
  reports: boolean;
  thanks: boolean;
};

const REQUESTS = anywhere(`
  help( me| with|$), teach, show me, explain, guide me, (walk|talk) me through, give me, i (need|want|wanna), id like, lets, (can|could|shall) (we|you|u), how (do|can|to|should), what (can|should|do) i do
  ajuda\\w*, ajude, socorro, ensin\\w+, mostra\\w*, explica\\w*, explique, me (guia|da|passa), preciso, quero, queria, vamos, bora, podemos, como (eu |se |que )?(faco|faz|fazer|funciona\\w*|calcul\\w+|resolv\\w+), o que (eu )?faco
`);
const UNIT = "(lessons?|exercises?|problems?|aulas?|licao|exercicios?|problemas?|probleminha)";
const WANTS_ANY = anywhere(`
  ^(ok |okay |yes )?(next|another|one more)( one| please)?$, (next|another|new|first|harder|different|one more) ${UNIT}, (give|show|set) me (an?|some) (\\w+ )?${UNIT}, (try|do|have) (an? (\\w+ )?${UNIT}|another|one$)
  (teach me|learn|try) something, teach me$, (lets|ready to|can we) (start|begin|study|practi[sc]e), (quiz|test) me, whats next, something harder, ^(an? )?${UNIT}( please)?$
  ^(ok |sim )?(proxim[oa]|outr[oa]|mais uma?)( por favor)?$, (proxim[oa]|outr[oa]|nov[oa]|primeir[oa]|mais uma?) ${UNIT}, (da|passa|mostra|manda|ensina|quero|fazer|tentar) (uma? (\\w+ )?${UNIT}|outr[oa]$)
  (ensina|aprender) (algo|alguma coisa), (vamos|bora|quero|podemos) (comecar|estudar|praticar|treinar), algo mais dificil
`);
const WANTS_AGAIN = anywhere(`
  (that|it|this|one|${UNIT}|explain) again, ^again, (do|try|explain) (\\w+ ){1,3}again, repeat (that|it), once more, go over (that|it)
  (isso|esse|essa|aquele|aquela|${UNIT}|(explica|explicar|fazer)( \\w+){0,3}) (de novo|outra vez), ^de novo, repete, repetir
`);
const AGREES = atStart(`
  yes, yeah, yep, sure, ok, okay, alright, all right, please, go (on|ahead), lets, why not, ready, im ready, ill try
  sim, claro, pode( ser)?$, bora, vamos, quero( sim)?$, ta( bom| bem)?$, beleza, topo, manda, por favor, vou tentar
`);
const REFUSES = anywhere(`
  ^(no|nope|nah)( thanks| thank you)?$, not (now|today), (no|no more|enough) ${UNIT}, dont want (to (do|try)|an?y? ${UNIT}), just (listen|want to (talk|vent|chat)), ^(please )?stop, (lets|can we|want to) stop
  ^nao( obrigad[oa]| valeu| quero)?$, (agora|hoje) nao$, (sem|chega de|nada de) ${UNIT}, nao quero (fazer|tentar|${UNIT}), so (quero )?(conversar|desabafar|me (ouve|escuta)), ^(para|pare|chega)$, (vamos|quero|podemos) parar
`);
const STUCK = anywhere(`
  dont (know|get|understand), no idea, stuck, lost, confused, hint, give up, the answer
  nao (sei|entendi|entendo|consegui), travei, me perdi, dica, desisto, a resposta
`);
const THANKS = anywhere("thanks, thank you, obrigad[oa], valeu");

export const refusesMaterial = (text: string): boolean => REFUSES.test(plain(text));

export function readWish(text: string, language: Locale): Wish {
  const said = plain(text);
  return {
    said: keysOf(text, language),
    requests: REQUESTS.test(said),
    wantsAny: WANTS_ANY.test(said),
    wantsAgain: WANTS_AGAIN.test(said),
    agrees: AGREES.test(said),
    refuses: refusesMaterial(text),
    works: answersProblem(text) || saysTried(text) || STUCK.test(said),
    reports: saysPractised(text),
    thanks: THANKS.test(said),
  };
}
