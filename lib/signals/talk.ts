// What several analysers need to know of the talk around a message.
import { FIRST_PERSON } from "../i18n/function-words.ts";
import { CLAUSE_END, isQuestion } from "../i18n/questions.ts";
import { splitSentences } from "../i18n/sentences.ts";
import { plain, terms, words } from "../i18n/words.ts";
import type { Heard, Line } from "./analyser.ts";

type Text = Pick<Line, "text" | "language">;

const WORDS_OF_A_STORY = 3;
// Portuguese drops the pronoun, so the verb has to show who speaks.
const SPEAKS_OF_HERSELF =
  /\b(estou|to|tenho|sou|fui|fiz|fico|sinto|senti|moro|gosto|adoro|odeio|vivi|perdi|cresci|tive|\w{3,}ei)\b/;
const REACTS =
  /\b(im (so |really )?(sorry|glad|happy|here)|sinto muito|(fico|estou) (muito )?(feliz|aqui))\b/;

export const linesBy = (role: Line["role"], { recent }: Heard): Line[] =>
  recent.filter((line) => line.role === role);

export const questionsIn = ({ text, language }: Text): string[] =>
  text
    .split(CLAUSE_END)
    .flatMap((clause) => (isQuestion(clause, plain(clause), language) ? plain(clause) : []));

/** Whether a reply of hers says something about herself. */
export function shares({ text, language }: Text): boolean {
  const { sentences, rest } = splitSentences(text);
  return [...sentences, rest].some((sentence) => {
    const said = plain(sentence);
    const isHers =
      words(said).some((word) => FIRST_PERSON.has(word)) ||
      (language === "pt" && SPEAKS_OF_HERSELF.test(said));
    return (
      isHers &&
      !sentence.includes("?") &&
      !REACTS.test(said) &&
      terms(said, language).length >= WORDS_OF_A_STORY
    );
  });
}
