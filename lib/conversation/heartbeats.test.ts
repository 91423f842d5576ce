import { expect, onTestFinished, test } from "vitest";
import { gate } from "../../test/scripted-model.ts";
import { onPostgresServer } from "../../test/storage.ts";
import { eventually, useWorld } from "../../test/world.ts";
import { getPerson } from "../accounts/people.ts";
import { SECOND } from "../config/clock.ts";
import { replyUnderWay } from "../messages/replies.ts";
import { LEASE, requestStop } from "../messages/reply-queue.ts";
import { send } from "./send.ts";

const world = useWorld(() => ({ PERTO_MODEL_REFLECTION: "off" }));

/** A chat whose reply has got as far as `text`, and goes no further until the test ends. */
async function writing(text) {
  const { db, activity } = world.runtime;
  const { id, conversation } = await world.join();
  const held = gate();
  onTestFinished(held.open);
  world.model.next(`${text} And`, held);
  await send(world.runtime, await getPerson(db, id), conversation, { text: "how was your day?" });
  await eventually(async () => expect((await replyUnderWay(db, conversation)).text).toBe(text));
  const rowIn = (within) =>
    within
      .selectFrom("replies")
      .select(["status", "leaseUntil"])
      .where("conversationId", "=", conversation.id);
  return {
    conversation,
    rowIn,
    row: () => rowIn(db).executeTakeFirst(),
    live: activity.live.get(conversation.id),
  };
}

const isRenewed = async (chat, db = world.runtime.db) =>
  expect(Number((await chat.rowIn(db).executeTakeFirst()).leaseUntil)).toBe(
    Number(world.clock.now()) + LEASE,
  );

test("replies that share a heartbeat each keep their own text, and a stop from elsewhere ends only one", async () => {
  const [one, other] = [await writing("It rained all day."), await writing("I went to the market.")];
  expect((await replyUnderWay(world.runtime.db, one.conversation)).text).toBe("It rained all day.");
  await requestStop(world.runtime.db, one.conversation.id);
  await eventually(async () => expect((await one.row()).status).toBe("stopped"));

  world.clock.advance(SECOND);
  await eventually(() => isRenewed(other));
  expect(other.live.stop.signal.aborted).toBe(false);
});

test.runIf(onPostgresServer)("a reply whose row is locked goes on, and holds up no other", async () => {
  const [locked, other] = [await writing("It rained all day."), await writing("I went to the market.")];
  await world.runtime.db.transaction().execute(async (trx) => {
    await locked.rowIn(trx).forUpdate().execute();
    world.clock.advance(SECOND);
    await eventually(() => isRenewed(other, trx));
  });
  await eventually(() => isRenewed(locked));
  expect(locked.live.stop.signal.aborted).toBe(false);
});
