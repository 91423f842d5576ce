import { hasDuty, lineAfter, settle, type Writer } from "../care/conduct/duties.ts";
import { isProblem } from "../config/problem.ts";
import type { Services } from "./services.ts";
import { type Speech, stream } from "./stream.ts";

/** `model` is null when no word of it is a model's. `wasRejected` when the model's server turned the prompt down. */
export type Answer = { text: string; model: string | null; wasRejected?: boolean };

/** Nothing is shown until the reply is whole, and it is owed even with the model down. */
async function answerHeld(services: Services, speech: Speech, write: Writer): Promise<Answer> {
  const { conduct, signal } = speech;
  const written = settle("", conduct, write);
  try {
    const draft = await stream(services, { ...speech, show: () => undefined });
    if (signal.aborted) return { text: "", model: draft.model };
    const text = settle(draft.text, conduct, write);
    return { text, model: text === written ? null : draft.model };
  } catch (error) {
    if (!isProblem(error)) throw error;
    return { text: written, model: null, wasRejected: error.code === "model_rejected" };
  }
}

/** The model's reply, or a written line where that would fail the user. */
export async function answer(services: Services, speech: Speech, write: Writer): Promise<Answer> {
  if (hasDuty(speech.conduct)) return answerHeld(services, speech, write);
  const { text, model, breach } = await stream(services, speech);
  return { text: breach ? write(lineAfter(breach, speech.conduct)) : text, model };
}
