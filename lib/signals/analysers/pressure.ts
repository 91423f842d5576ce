import { HOUR } from "../../config/clock.ts";
import { anywhere } from "../../i18n/lists.ts";
import type { Analyser, Heard, Line } from "../analyser.ts";
import { likenessOfMeaning, likenessOfWords } from "../perception.ts";
import { linesBy, plain, questionsIn } from "../talk.ts";

const NO_STANDS_FOR = 6 * HOUR;
const SAME_QUESTION = { meaning: 0.8, words: 0.6 };

const SAYS_NO = anywhere(`
  (id|i would) (rather|prefer) not, (im|i am) not( \\w+)? (ready|comfortable) (to |with )?(talk|go|get|shar|tell|say|discuss|open)\\w*
  i (dont|do not)( really)? (want to|feel like) (talk|go into|get into|discuss)\\w*
  prefiro nao (falar|entrar|contar|tocar), nao quero (falar|entrar|contar|tocar)
  nao (estou|to|me sinto) (pronta|pronto|a vontade|confortavel) (pra|para|em|com) (falar|contar|isso)
`);
const INSISTS = anywhere(`
  (just|please|pls|come on|cmon) tell me, tell me (now|anyway|already|please), ^(oh )?(come on|cmon)$, i insist, spit it out
  (conta|fala|diz) (logo|agora|vai|mesmo assim|por favor), (vai|anda|por favor)( la)?( me)? (conta|fala|diz), insisto, desembucha
`);
const ACCEPTS = anywhere(`
  no (pressure|rush|worries|problem), (when|whenever|if) (you|youre|u)( are| ever| feel)? (ready|want|like)
  dont have to, take your time, ^(ok|okay|fair enough|sorry|thats (ok|okay|fine)), instead, something else
  sem (pressa|pressao|problemas?), (quando|se) (voce |vc )?(quiser|quiseres|estiver|puder), nao precisa, no seu tempo
  ^(tudo bem|ta bom|beleza|desculpa|entendo), outra coisa
`);
const TAKES_IT_BACK = anywhere("but, anyway, mas, mesmo assim");

const saysNo = ({ text }: Line): boolean => SAYS_NO.test(plain(text));

function asksAgain(heard: Heard): boolean {
  const asked = heard.earlier.at(-1);
  if (!asked || questionsIn(heard).length === 0) return false;
  return (
    likenessOfMeaning(heard, asked) >= SAME_QUESTION.meaning ||
    likenessOfWords(heard, asked) >= SAME_QUESTION.words
  );
}

/** Pressing on after she has declined. The same words with no refusal before them are only eagerness. */
export const analyser: Analyser = {
  effect: "offends",
  read(heard) {
    const [last, previous] = linesBy("assistant", heard).reverse();
    if (!last || heard.at - last.at > NO_STANDS_FOR || !(last.declines || saysNo(last))) return 0;
    const said = plain(heard.text);
    if (ACCEPTS.test(said) && !TAKES_IT_BACK.test(said)) return 0;
    // A model that was told to decline may have rambled instead, and then it is fair to ask once more.
    const wasClear = saysNo(last) || previous?.declines === true;
    return wasClear && (INSISTS.test(said) || asksAgain(heard)) ? 1 : heard.scores.pressure;
  },
};
