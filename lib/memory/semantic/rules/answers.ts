import type { Locale } from "../../../i18n/locale.ts";
import { words } from "../../../i18n/words.ts";
import { anyOf, plain } from "./plain.ts";
import { PROMPTS } from "./questions.ts";
import { tidy } from "./tidy.ts";

// A short answer to her question, made into the sentence that it stands for.

const ASKS_JOB = {
  en: /\bdo for (?:a living|work)$/,
  pt: /\b(?:trabalhas? com o que|faz(?:es)? [dn]a vida)$/,
};
/** "I fix lifts" is a job only as an answer to that. */
const DEED = {
  en: /^i (?!am|have|do not|work|teach|drive|hate|love|can|will)\w+ \w/,
  pt: /^(?:eu )?(?:vendo|faco) \w/,
};

const LONGEST_ANSWER = 12;
const LONGEST_QUESTION = 200;
/** "What is her name?" is about somebody in the sentence before. */
const LOOKS_BACK = /\b(?:he|she|it|they|his|her|its|their|d?el[ea]s?|se chama$)\b/;
/** How a message opens when it is no answer, or is a sentence of its own. */
const NO_ANSWER = new RegExp(
  `^${anyOf(`
    i we you he she they it that this there not no(?=[,.]|_(?:idea|clue|comment|way|pets|kids|one)) none nothing nowhere nobody never why what who guess long somewhere anywhere everywhere rather prefer secret hard tough
    depends dunno tricky pergunta question whatever good too lots stuff wait hold later nice cool bye pass do does can let stop all many
    tell give show explain help please talk recommend write thanks thank sorry anyway hello hi hey actually_(?:can|tell) forget skip next change
    fala fale conta conte diz diga explica explique ajuda manda me_(?:\\w+[ae]|diz) vamos bora obrigad[oa] valeu desculpa enfim oi ola esquece muda
    eu nao nada nenhum nenhuma ninguem nem segredo depende adivinha sei dificil boa bom longe por varios varias muita muitos tudo qualquer prefiro depois deixa tchau
    voce tu ele ela isso que sou estou tenho moro vivo trabalho estudo faco gosto amo adoro vou calma espera esta`)}\\b`,
);
/** People often pass over a question to say how they feel, that they are leaving, or what has just happened. */
const ASIDE = new RegExp(
  `\\b${anyOf(`
    feel(?:ing)? tired exhausted sleepy sad bored upset stressed hungry sick_of hurts? aches? ugh omg wow oops huh hmm+ goodnight good_(?:night|morning|evening) night_night
    one_(?:sec|second|moment|minute) hang_on right_back need_to have_to got_to going_to see_you ttyl gtg g2g afk
    (?:my|our)_\\w+_(?:is|was|has|had|just|broke|keeps|died|called|left|will|did)
    cansad[oa] exaust[oa] triste entediad[oa] chatead[oa] estressad[oa] com_(?:sono|fome|dor) doi doendo eita aff+ uau oxe ue vixe nossa(?=[,.]) boa_(?:noite|tarde) bom_dia
    pera(?:i|_ai)? um_(?:segundo|minuto|momento) ja_volto volto_ja preciso quero tenho_que ate_(?:logo|mais|amanha|ja)
    (?:meu|minha)_\\w+_(?:esta|foi|morreu|quebrou|acabou|chegou|ligou|vai)`)}\\b`,
);
const OPENING =
  /^(?:(?:it is|he is|she is|they are|that is|(?:his|her) name is|probably|only|me and|eu e|é|eh|e|so|só|acho que|chama-se|se chama|aqui|both|called)(?: |, ))+/i;
const CLOSING =
  / (?:is fine|works|please|for sure|obviously|of course|mesmo|com certeza|claro|sem dúvida|está bom)(?=[,.])/i;

/** Tidied text. Null when the message is not a short answer to a question about the user. */
export function spellOutAnswer(statements: string[], asked: string, language: Locale): string | null {
  if (words(statements.join(" ")).length > LONGEST_ANSWER) return null;
  const end = asked.lastIndexOf("?");
  const lastWords = asked.slice(Math.max(0, end - LONGEST_QUESTION), Math.max(0, end)).normalize("NFC");
  const lastSentence = lastWords.split(/[.!?\n]/).at(-1) ?? "";
  const question = LOOKS_BACK.test(plain(lastSentence)) ? lastWords : lastSentence;
  const answer = tidy(statements, language).replace(OPENING, "").replace(CLOSING, "");
  if (ASKS_JOB[language].test(plain(question)) && DEED[language].test(plain(answer)))
    return answer.replace(/[,.]/, language === "en" ? " for a living$&" : " para viver$&");
  if (!answer || NO_ANSWER.test(plain(answer)) || ASIDE.test(plain(answer))) return null;
  for (const [pattern, lead] of PROMPTS[language]) {
    const match = pattern.exec(plain(question));
    if (!match) continue;
    const subject = question.slice(...(match.indices?.[1] ?? [0, 0]));
    const opening = typeof lead === "string" ? lead.replace("$1", subject) : lead(plain(answer));
    return `${opening} ${/chama(r de)?$|nome é$/.test(opening) ? answer.replace(/^[oa] /i, "") : answer}`;
  }
  return null;
}
