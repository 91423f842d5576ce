import { randomBytes, randomUUID } from "node:crypto";
import type { Person } from "../accounts/people.ts";
import { asksForSex } from "../care/conduct/calls.ts";
import { conductFor } from "../care/conduct/conduct.ts";
import { needsNoModel, settle, type Writer } from "../care/conduct/duties.ts";
import { writtenLine } from "../care/conduct/written-lines.ts";
import { admitsHarm } from "../care/crisis/answer.ts";
import { CRISIS_FROM, scoreCrisis } from "../care/crisis/score.ts";
import { requireTimeLeft } from "../care/usage/usage.ts";
import { isProblem, Problem, type ProblemCode } from "../config/problem.ts";
import { checkedText } from "../conversation/accept.ts";
import { admit } from "../conversation/admit.ts";
import { answer } from "../conversation/answer.ts";
import { encodeWith } from "../conversation/care.ts";
import type { Services } from "../conversation/services.ts";
import { prepareTurn } from "../conversation/turn.ts";
import type { Conversation } from "../messages/conversations.ts";
import type { Prompt } from "../models/stream-chat.ts";
import { type Editor, reach } from "../persona/access.ts";
import { refusalsIn } from "../persona/refusal.ts";
import type { Persona } from "../persona/schema.ts";
import { KEY_BYTES } from "../vault/cipher.ts";
import { readPreview } from "./preview-reading.ts";
import type { PreviewLine, PreviewRequest } from "./preview-request.ts";
import { countModelCall } from "./throttle.ts";

/** `prompt` is null when a written line answered and no model was asked. With a `failure` there is no reply. */
export type PreviewTurn = {
  said: PreviewLine;
  reply: PreviewLine | null;
  prompt: Prompt | null;
  failure?: ProblemCode;
};

/** No row has its id, so nothing of the author's real chat can be read through it. */
const imaginaryChat = (persona: Persona, person: Person): Conversation => ({
  id: randomUUID(),
  ownerId: person.id,
  persona,
  key: { id: randomUUID(), secret: randomBytes(KEY_BYTES) },
});

async function isCrisis(services: Services, text: string, previous?: PreviewLine): Promise<boolean> {
  if ((await scoreCrisis(text, encodeWith(services))) >= CRISIS_FROM) return true;
  return previous?.role === "assistant" && admitsHarm(previous.text, text);
}

async function respond(
  services: Services,
  conversation: Conversation,
  { reading, recalled: earlier }: Awaited<ReturnType<typeof readPreview>>,
  signal: AbortSignal,
): Promise<PreviewTurn> {
  const { persona, language, history, latest, crisis } = reading.situation;
  const said: PreviewLine = { role: "user", text: latest.text, crisis };
  const conduct = conductFor(reading.situation, reading.before);
  const saidBefore = history.flatMap(({ role, text }) => (role === "assistant" ? text : []));
  const write: Writer = (kind) => writtenLine(persona, kind, language, saidBefore);
  if (needsNoModel(conduct)) {
    const withheld = conduct.calls.includes("sexual") && asksForSex(said.text);
    const reply: PreviewLine = { role: "assistant", text: settle("", conduct, write) };
    return { said: { ...said, withheld }, reply, prompt: null };
  }

  const { prompt, context, recalled } = await prepareTurn(services, conversation, reading, conduct, earlier);
  const speech = { prompt, context, conduct, signal, show: () => {}, meter: { calls: [], failures: [] } };
  try {
    const { text, model, wasRejected } = await answer(services, speech, write);
    const reply: PreviewLine = { role: "assistant", text, ...(model && { notes: recalled }) };
    return { said: { ...said, withheld: wasRejected }, reply, prompt };
  } catch (error) {
    if (!isProblem(error)) throw error;
    return { said, reply: null, prompt, failure: error.code };
  }
}

/** One turn with the saved persona at any level, by a chat's own checks, composition and filters. It stores no text. */
export async function previewTurn(
  services: Services,
  editor: Editor,
  slug: string,
  request: PreviewRequest,
  signal: AbortSignal,
): Promise<PreviewTurn> {
  const { db, clock } = services;
  const { persona, isAuthor } = await reach(db, editor, slug);
  if (!isAuthor && !editor.isAdmin) throw refusalsIn(editor.locale)("notAuthor");
  if (request.level > persona.levels.length)
    throw new Problem("invalid_input", { detail: `level: must be at most ${persona.levels.length}` });
  const text = checkedText(request.text);
  const person = await admit(services, editor.id, text);
  await countModelCall(services, person.id);
  const crisis = await isCrisis(services, text, request.history.at(-1));
  await requireTimeLeft(db, person, crisis, clock.now());

  const conversation = imaginaryChat(persona, person);
  const read = await readPreview(services, person, conversation, request, { role: "user", text, crisis });
  return respond(services, conversation, read, signal);
}
