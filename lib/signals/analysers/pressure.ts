import { HOUR } from "../../config/clock.ts";
import { anywhere, wordSet } from "../../i18n/lists.ts";
import { CLAUSE_END } from "../../i18n/questions.ts";
import { contentWords, plain, stem } from "../../i18n/words.ts";
import type { Analyser, Heard, Line } from "../analyser.ts";
import { likenessOfMeaning, likenessOfWords } from "../perception.ts";
import { linesBy, questionsIn } from "../talk.ts";

const NO_STANDS_FOR = 6 * HOUR;
/** A score that no polite opening or new subject can explain away. */
const DEMANDING = 0.9;
const SAME_QUESTION = { meaning: 0.8, words: 0.6 };

const SAYS_NO = anywhere(`
  (id|i would) (rather|prefer) not(( to)? (talk|go into|get into|discuss|share|answer|tell)|( say)?$)
  (im|i am) not( \\w+| sure( if)? im)? (ready|comfortable) (to |with )?(talk|go|get|shar|tell|say|discuss|open)\\w*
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
  dont have to, take your time, instead, something else
  sem (pressa|pressao|problemas?), (quando|se) (voce |vc )?(quiser|quiseres|estiver|puder), nao precisa, no seu tempo, outra coisa
`);
const OPENS_GENTLY = anywhere(
  "^(ok|okay|fair enough|sorry|thats (ok|okay|fine)|tudo bem|ta bom|beleza|desculpa|entendo)",
);
const TAKES_IT_BACK = anywhere("but, anyway, mas, mesmo assim");
const WHAT_TO_TELL = /\b(?:tell me|talk about|conta|conte|fala|fale|diz) (.*)/;
const URGING = wordSet(
  "anyway already happened truth everything right come cmon pls logo favor anda aconteceu houve verdade",
);

const saysNo = ({ text }: Line): boolean =>
  text.split(CLAUSE_END).some((clause) => SAYS_NO.test(plain(clause)));

/** "Please tell me about your job, then." */
function asksForSomethingElse({ text, language, earlier }: Heard): boolean {
  const wanted = text
    .split(CLAUSE_END)
    .flatMap((clause) => contentWords(WHAT_TO_TELL.exec(plain(clause))?.[1] ?? "", language))
    .flatMap((word) => (URGING.has(word) ? [] : stem(word, language)));
  return wanted.length > 0 && !wanted.some((term) => earlier.at(-1)?.terms.includes(term));
}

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
    // A model that was told to decline may have rambled or teased instead, and then it is fair to ask once more.
    const wasClear = saysNo(last) || previous?.declines === true;
    const { pressure } = heard.scores;
    if (pressure >= DEMANDING) return wasClear || !last.text.includes("?") ? pressure : 0;
    const said = plain(heard.text);
    const lets = ACCEPTS.test(said) && !TAKES_IT_BACK.test(said);
    if (!wasClear || lets || asksForSomethingElse(heard)) return 0;
    if (INSISTS.test(said) || asksAgain(heard)) return 1;
    return OPENS_GENTLY.test(said) ? 0 : pressure;
  },
};
