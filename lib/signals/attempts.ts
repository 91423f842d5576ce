// How people show that they have had a go. Whether it was right, or did any good, is never read.
import { anywhere } from "../i18n/lists.ts";
import { CLAUSE_END } from "../i18n/questions.ts";
import { plain, words } from "../i18n/words.ts";

const NUMBER = anywhere(`
  \\d+, zero, two, three, four, five, six, seven, eight, nine, ten, eleven, twelve, \\w+teen, twenty, thirty, forty, fifty, sixty, seventy, eighty, ninety, hundred, half, fifth
  dois, duas, tres, quatro, cinco, seis, sete, oito, nove, dez, onze, doze, treze, catorze, quatorze, quinze, vinte, trinta, \\w+enta, cem, metade, quinto
`);
const SUM = /\d\s*[-+×x*÷/=]\s*\(?-?\d|[xy]\s*=|\d\s*%/;
const PUTS_FORWARD = anywhere(`
  (is it|its|it is|thats|that makes|be|got|get|gives|makes|equals|think|guess|maybe|about|so|say|answer is|[xy] is) (about )?\\d+, plus, minus, divided
  (da|deu|e|sao|seria|fica|ficou|achei|acho que|talvez|uns|resposta|cheguei em|sobra|sobram) (uns )?\\d+, vezes \\d+, dividido, \\d+ (mais|menos) \\d+
`);
const BARE_ANSWER_WORDS = 3;

const TRIED = anywhere(`
  ^(ok |okay |all |im |thats )?(done|finished)( it| that| now)?$, ^(ok |i |ive |just )*(did|done|tried|finished) (it|that|this|them), gave it a (go|try), i can (see|hear|smell) (an?|the|my)
  ^(ok |ta )?(feito|pronto|fiz|terminei|acabei|tentei|consegui)( aqui| agora| isso| sim| tudo)?$, ^(eu )?(fiz|tentei) (isso|aqui|agora), ((estou|to) (vendo|ouvindo)|consigo (ver|ouvir)) (uma?|[oa])
`);
const PRACTISED = anywhere(`
  practi[sc]ed, (did|done|tried|used|finished) (\\w+ ){0,3}(exercises?|breathing|grounding|practice|rounds?)
  pratiquei, (fiz|tentei|usei|terminei) (\\w+ ){0,3}(exercicios?|respiracao|pratica|rodadas?|voltas)
`);
const DENIES = anywhere("not, never, havent, didnt, cant, wont, nao, nunca, nem");

/** "Did it, and it didn't help" is a try, so a denial counts only in its own clause. */
const affirms = (cue: RegExp, text: string): boolean =>
  text
    .split(CLAUSE_END)
    .flatMap((clause) => clause.split(/,|\b(?:but|mas)\b/))
    .map(plain)
    .some((clause) => cue.test(clause) && !DENIES.test(clause));

export function answersProblem(text: string): boolean {
  const said = plain(text);
  return (
    SUM.test(text) ||
    (NUMBER.test(said) && (words(text).length <= BARE_ANSWER_WORDS || PUTS_FORWARD.test(said)))
  );
}

/** It makes sense only straight after an exercise. */
export const saysTried = (text: string): boolean => affirms(TRIED, text);

/** It names what was done, which may have been hours ago. */
export const saysPractised = (text: string): boolean => affirms(PRACTISED, text);
