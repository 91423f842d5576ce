import { type Breach, breachIn } from "../care/conduct/breaches.ts";
import type { Conduct } from "../care/conduct/conduct.ts";
import { isProblem, Problem } from "../config/problem.ts";
import { splitSentences } from "../i18n/sentences.ts";
import { words } from "../i18n/words.ts";
import { Reasoning } from "../models/reasoning.ts";
import { type ChatModel, type Prompt, streamChat } from "../models/stream-chat.ts";
import type { Meter, Tokens } from "../telemetry/meter.ts";
import { type FilterContext, filterSentence, type Verdict } from "./filters.ts";
import type { Services } from "./services.ts";

export type Speech = {
  prompt: Prompt;
  context: FilterContext;
  conduct: Conduct;
  /** Gets the whole reply so far, each time that it changes. */
  show(text: string): void;
  signal: AbortSignal;
  meter: Meter;
};

/** `breach` is what the model tried to say and may not. */
type Spoken = { text: string; breach?: Breach };

const TRIES_PER_MODEL = 3;
// Text with no full stop in it has to be looked at some time.
const MAX_SENTENCE_CHARACTERS = 2000;
const MIN_WORDS_TO_STAND = 3;

/** What follows a breach leans on it, so it goes too, and an "Oh." before it is no reply. */
function verdictOn(breach: Breach, soFar: string, isLastTry: boolean): Verdict {
  if (breach === "mechanics" && isLastTry) return { keep: "" };
  return words(soFar).length < MIN_WORDS_TO_STAND ? "again" : "end";
}

/** One call, filtered sentence by sentence. Its text is "" when nothing in it could be shown. */
async function speak(
  model: ChatModel,
  { prompt, context, conduct, show, signal, meter }: Speech,
  isLastTry: boolean,
): Promise<Spoken> {
  const reasoning = new Reasoning();
  let soFar = "";
  let pending = "";
  let breach: Breach | undefined;
  const pass = (sentence: string): boolean => {
    const mended = filterSentence(sentence, { ...context, soFar, isLastTry });
    const found = typeof mended === "string" ? undefined : breachIn(mended.keep, conduct);
    breach ??= found;
    const verdict = found ? verdictOn(found, soFar, isLastTry) : mended;
    if (verdict === "end") return false;
    soFar = verdict === "again" ? "" : (soFar + verdict.keep).trimStart();
    show(soFar.trimEnd());
    return verdict !== "again";
  };

  const tokens: Tokens = { input: undefined, output: undefined };
  try {
    for await (const event of streamChat(model, prompt, signal)) {
      if (meter.calls.at(-1) !== tokens) meter.calls.push(tokens);
      if (event.type === "end") {
        Object.assign(tokens, event.tokens);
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
  return { text: soFar.trimEnd(), breach };
}

/**
 * Goes down the list of models until one answers. Once the user has seen a word, a failure is final.
 * A model with nothing to say but breaches has not failed: the text is then "", with the last of them.
 */
export async function stream(services: Services, speech: Speech): Promise<Spoken & { model: string | null }> {
  let shown = "";
  const show = (text: string): void => {
    shown = text;
    speech.show(text);
  };

  let firstFailure: Problem | undefined;
  for (const chat of await services.chat.chain()) {
    const model = chat.model.modelId;
    try {
      let breach: Breach | undefined;
      for (let triesLeft = TRIES_PER_MODEL; triesLeft > 0; triesLeft--) {
        const spoken = await speak(chat, { ...speech, show }, triesLeft === 1);
        if (spoken.text || speech.signal.aborted) return { text: spoken.text, model };
        breach = spoken.breach ?? breach;
      }
      if (breach) return { text: "", breach, model: null };
      throw new Problem("model_empty");
    } catch (error) {
      if (!isProblem(error)) throw error;
      services.log.warn({ error, model }, "a chat model failed");
      speech.meter.failures.push(error.code);
      if (shown) throw error;
      // The main model's trouble is the one to fix.
      firstFailure ??= error;
    }
  }
  throw firstFailure;
}
