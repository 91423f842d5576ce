import { setImmediate as letOthersRun } from "node:timers/promises";
import { asksForSex } from "../care/conduct/calls.ts";
import { type Conduct, conductFor } from "../care/conduct/conduct.ts";
import { hasDuty, isParting, needsNoModel, settle, type Writer } from "../care/conduct/duties.ts";
import { notesFor } from "../care/conduct/notes.ts";
import { writtenLine } from "../care/conduct/written-lines.ts";
import type { Db, Recalled } from "../db/tables.ts";
import { CATALOGS } from "../i18n/catalog.ts";
import { NOTHING_SHARED, type Sharing } from "../memory/disclosure/choose.ts";
import { focusOf } from "../memory/focus.ts";
import { type NextMove, nextMove } from "../memory/procedural/next-move.ts";
import { recall } from "../memory/recall.ts";
import { composePrompt, framePrompt, type Situation } from "../memory/working/compose.ts";
import { asksTooMuch } from "../memory/working/moment.ts";
import { type Conversation, isRoom } from "../messages/conversations.ts";
import type { Message } from "../messages/log.ts";
import { type ReplyEnding, recalledFor } from "../messages/replies.ts";
import { readRoom } from "../rooms/read.ts";
import { answer } from "./answer.ts";
import { filterContext } from "./filters.ts";
import type { Intake } from "./intake.ts";
import { type Given, type Reading, read } from "./read.ts";
import type { Services } from "./services.ts";
import { share } from "./share.ts";
import type { Speech } from "./stream.ts";

// Step 1, `accept.ts`, has stored the messages. `replying.ts` runs the steps below under a lease, stores
// the reply, and in the same transaction queues step 6, `reflect.ts`.

/** `turnedDown` are to be kept out of later prompts. */
export type TurnEnding = ReplyEnding & Pick<Reading, "stamp"> & { turnedDown?: Message[] };

/** `keep` gets what is to be stored with the reply, however that ends. */
type Outlet = Pick<Speech, "show" | "signal" | "meter"> & { keep(intake?: Intake): void; onCall?(): void };

const NOTHING_RECALLED: Recalled = { pageIds: [], messageIds: [], claimIds: [], summaryIds: [], move: null };

/** What was in the notes of the replies in the history, and of those that are quoted from further back. */
async function recalledAround(
  db: Db,
  conversation: Conversation,
  { situation, bearings, recent }: Reading,
): Promise<Map<string, Recalled>> {
  const quotedIds = bearings.quoted.map(({ id }) => id);
  const recalled = await recalledFor(db, conversation.id, quotedIds);
  for (const { id } of situation.history) {
    const notes = recent?.recalled.get(id);
    if (notes) recalled.set(id, notes);
  }
  return recalled;
}

/** `unstored` is what was in the notes of the history's replies, for a preview, which has no rows. */
export async function prepareTurn(
  services: Services,
  conversation: Conversation,
  reading: Reading,
  conduct: Conduct,
  unstored?: Map<string, Recalled>,
): Promise<Pick<Speech, "prompt" | "context"> & { recalled: Recalled }> {
  const { db, memory, metrics } = services;
  const { person, cue, bearings, recent } = reading;
  const situation: Situation = {
    ...reading.situation,
    careNotes: notesFor(conduct.calls, reading.situation.language),
    ...(isParting(conduct) && { length: "short" }),
  };
  const { latest, history } = situation;

  // 3. Recall what the prompt's own history will not reach, and what of her own life she may tell.
  const frame = framePrompt(situation);
  const beforeSeq = person.consents.memory ? frame.windowStartSeq : null;
  const focus = focusOf(latest.text);
  const recalled = unstored ?? (await recalledAround(db, conversation, reading));
  const moveWith = (hasStory: boolean): NextMove =>
    nextMove(recent?.outcomes ?? [], {
      history,
      seq: latest.seq,
      emotion: bearings.thread.emotion,
      hasStory,
      mayAsk: !asksTooMuch(history),
      length: situation.length,
    });
  const chooseOfHers = async (): Promise<Pick<NextMove, "avoid"> & { sharing: Sharing }> => {
    // Once recall's queries have gone out, so that this fills the wait for them.
    await letOthersRun();
    const { avoid } = moveWith(false);
    const request = { ...reading, focus, recalled, dislikesStories: avoid.includes("story") };
    return {
      avoid,
      sharing: hasDuty(conduct) ? NOTHING_SHARED : await share(services, conversation, request),
    };
  };
  const [recollection, { avoid, sharing }] = await Promise.all([
    metrics.time("recall", () =>
      recall(memory, { conversation, cue, topic: bearings.thread.topic, beforeSeq, known: recent }),
    ),
    chooseOfHers(),
  ]);

  // 4. Compose within the budget. Where her notes already say how to answer, a move would only compete.
  const use = sharing.page?.use;
  const isSettled =
    hasDuty(conduct) || situation.crisis || situation.isGuarded || sharing.declined || focus === "their-past";
  const goesToStory = use === "volunteered" || use === "more";
  const story: NextMove = { move: "story", avoid: avoid.filter((each) => each !== "story") };
  const move = isSettled ? null : goesToStory ? story : moveWith(use === "new");
  const romanticIds = [...recalled].flatMap(([id, { romantic }]) => (romantic ? [id] : []));
  return {
    ...(await metrics.time("compose", () =>
      composePrompt(frame, { recollection, sharing, bearings, move, romanticIds }),
    )),
    context: filterContext(situation, person.name, reading.replaced ?? null),
  };
}

export async function takeTurn(
  services: Services,
  conversation: Conversation,
  unanswered: Message[],
  { show, signal, meter, keep, onCall }: Outlet,
  given?: Given,
): Promise<TurnEnding> {
  const { metrics, clock } = services;
  // 2. Read: embed once, follow the thread, weigh what it does to trust, see what it calls for.
  const reading = await metrics.time("read", () =>
    isRoom(conversation)
      ? readRoom(services, conversation, unanswered)
      : read(services, conversation, unanswered, given),
  );
  if (!reading) return { status: "stopped", text: "", model: null, recalled: NOTHING_RECALLED };
  keep(reading.intake);
  const { stamp } = reading;
  const { persona, language, history } = reading.situation;
  const conduct = conductFor(reading.situation, reading.before);
  const saidBefore = history.flatMap(({ role, text }) => (role === "assistant" ? text : []));
  const write: Writer = (kind) => writtenLine(persona, kind, language, saidBefore);

  if (conversation.persona.state === "retired") {
    const { closed } = CATALOGS[language].personaDefaults;
    const text = conduct.isAtRisk ? `${write("worry")}\n\n${closed}` : closed;
    return { status: "done", text, model: null, recalled: NOTHING_RECALLED };
  }
  if (needsNoModel(conduct)) {
    const text = settle("", conduct, write);
    const turnedDown = conduct.calls.includes("sexual")
      ? unanswered.filter((each) => asksForSex(each.text))
      : [];
    return { status: "done", text, model: null, recalled: NOTHING_RECALLED, turnedDown, stamp };
  }
  const { prompt, context, recalled } = await prepareTurn(services, conversation, reading, conduct);

  // 5. Stream through the filters.
  meter.calledAt = clock.now();
  onCall?.();
  const speech = { prompt, context, conduct, show, signal, meter };
  const { text, model, wasRejected } = await metrics.time("stream", () => answer(services, speech, write));
  return {
    status: signal.aborted ? "stopped" : "done",
    text,
    model,
    recalled: model ? recalled : NOTHING_RECALLED,
    turnedDown: wasRejected ? unanswered : [],
    stamp,
  };
}
