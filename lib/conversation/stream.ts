import { isProblem, Problem } from "../config/problem.ts";
import { splitSentences } from "../i18n/sentences.ts";
import { type ChatModel, type Prompt, streamChat } from "../models/stream-chat.ts";
import { type FilterContext, filterSentence } from "./filters.ts";
import { Reasoning } from "./reasoning.ts";
import type { Services } from "./services.ts";

export type Speech = {
  prompt: Prompt;
  context: FilterContext;
  /** Gets the whole reply so far, each time that it changes. */
  show(text: string): void;
  signal: AbortSignal;
};

const TRIES_PER_MODEL = 3;
// Text with no full stop in it has to be looked at some time.
const MAX_SENTENCE_CHARACTERS = 2000;

/** One call, filtered sentence by sentence. It gives "" when nothing in it could be shown. */
async function speak(
  model: ChatModel,
  { prompt, context, show, signal }: Speech,
  isLastTry: boolean,
): Promise<string> {
  const reasoning = new Reasoning();
  let soFar = "";
  let pending = "";
  const pass = (sentence: string): boolean => {
    const verdict = filterSentence(sentence, { ...context, soFar, isLastTry });
    if (verdict === "end") return false;
    soFar = verdict === "again" ? "" : (soFar + verdict.keep).trimStart();
    show(soFar.trimEnd());
    return verdict !== "again";
  };

  try {
    for await (const event of streamChat(model, prompt, signal)) {
      if (event.type === "end") {
        // Half a sentence is better left out, unless it is all there is.
        if (event.cutShort && soFar && !/[.!?…]$/.test(pending)) pending = "";
        break;
      }
      const { text, takesBack } = reasoning.remove(event.text);
      if (takesBack) {
        pending = "";
        soFar = "";
        show(soFar);
      }
      pending += text;
      const { sentences, rest } = splitSentences(pending);
      const goesOn = sentences.every(pass);
      pending = goesOn ? rest : "";
      if (!goesOn || pending.length > MAX_SENTENCE_CHARACTERS) break;
    }
  } finally {
    // After a failure too, so that the user sees how far she got.
    if (pending) pass(pending);
  }
  return soFar.trimEnd();
}

/** Goes down the list of models until one answers. Once the user has seen a word, a failure is final. */
export async function stream(
  services: Services,
  speech: Speech,
): Promise<{ text: string; model: string | null }> {
  let shown = "";
  const show = (text: string): void => {
    shown = text;
    speech.show(text);
  };

  let firstFailure: Problem | undefined;
  for (const chat of await services.chat.chain()) {
    const model = chat.model.modelId;
    try {
      for (let triesLeft = TRIES_PER_MODEL; triesLeft > 0; triesLeft--) {
        const text = await speak(chat, { ...speech, show }, triesLeft === 1);
        if (text || speech.signal.aborted) return { text, model };
      }
      throw new Problem("model_empty");
    } catch (error) {
      if (!isProblem(error)) throw error;
      services.log.warn({ error, model }, "a chat model failed");
      if (shown) throw error;
      // The main model's trouble is the one to fix.
      firstFailure ??= error;
    }
  }
  throw firstFailure;
}
