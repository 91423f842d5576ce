import { sql } from "kysely";
import { describe, expect, test } from "vitest";
import { checkRefusal, checkTranscript } from "../bench/faults/ledger.ts";
import { checkDatabase } from "../bench/faults/left-undone.ts";
import { messageText, replySentences } from "../bench/faults/script.ts";
import { useWorld } from "./world.ts";

const [first, second, givenUp] = [0, 1, 2].map((count) => ({
  id: `${count}`,
  role: "user",
  text: messageText(1, count),
}));
const replyTo = (tags, call) => ({
  id: `reply ${call}`,
  role: "assistant",
  text: replySentences(tags, call).join(""),
});
const [one, two] = [replyTo(["u1m0"], 1), replyTo(["u1m1"], 2)];
const LEDGER = [
  { ...first, isAcknowledged: true, reply: one },
  { ...second, isAcknowledged: true },
  { ...givenUp, isAcknowledged: false },
];

test("a message that was given up may be missing, or come late and share a reply", () => {
  const clean = { lost: 0, doubled: 0, violations: [] };
  expect(checkTranscript(LEDGER, [first, one, second, two])).toEqual(clean);
  expect(checkTranscript(LEDGER, [first, one, givenUp, second, replyTo(["u1m2", "u1m1"], 2)])).toEqual(clean);
});

test.for([
  ["u1m1 was acknowledged and is lost", [first, one], { lost: 1 }],
  ["u1m1 is stored 2 times", [first, one, second, { ...second, id: "again" }, two], { doubled: 1 }],
  ["u1m1 is answered 2 times", [first, one, second, two, replyTo(["u1m1"], 3)], { doubled: 1 }],
  ["the reply that the client got to u1m0 is lost", [first, replyTo(["u1m0"], 3), second, two], { lost: 1 }],
  ["u1m1 is not answered", [first, one, second]],
  ["u1m1 is out of order", [second, first, one, two]],
  ["u1m1 is out of order", [first, second, two, one]],
  ["u1m1 comes after its reply", [first, one, two, second]],
  ["u1m1 is not stored as it was sent", [first, one, { ...second, id: "other" }, two]],
  ['a reply is not whole: "Noted u1m1."', [first, one, second, { ...two, text: "Noted u1m1." }]],
  ['this user never sent "u2m0"', [first, one, second, two, { id: "x", role: "user", text: "u2m0" }]],
])("the checker finds that %s", ([violation, transcript, counts]) => {
  expect(checkTranscript(LEDGER, transcript)).toEqual({
    lost: 0,
    doubled: 0,
    ...counts,
    violations: [violation],
  });
});

test("an error must be one that the fault explains, as problem+json, and a 503 must say when to come back", () => {
  const http = { status: 503, type: "application/problem+json", retryAfter: "5" };
  const check = (code, change) =>
    checkRefusal({ code, http: { ...http, ...change } }, ["database_unavailable"]);
  expect(check("database_unavailable")).toBeUndefined();
  expect(check("internal", { status: 500 })).toMatch("internal");
  expect(check("database_unavailable", { type: "text/html" })).toMatch("problem+json");
  expect(check("database_unavailable", { retryAfter: null })).toMatch("Retry-After");
});

describe("the audit of the database", () => {
  const world = useWorld((model) => ({
    PERTO_EMBEDDING_BASE_URL: model.url,
    PERTO_EMBEDDING_MODEL: "small",
  }));

  const DAMAGE = {
    "replies are still open": "update perto.replies set status = 'waiting'",
    "finished replies are not in the log":
      "delete from perto.messages where id in (select id from perto.replies)",
    "messages have no vector": "delete from perto.message_vectors",
    "facts have no vector": "update perto.claim_vectors set embedding = null",
    "messages were not weighed for trust": "delete from perto.trust_events",
    "messages are not marked as read for facts": "update perto.extractions set status = 'failed'",
    "summaries were not written": `insert into perto.summaries (conversation_id, id, first_seq, last_seq, status, sealed_text, at)
      select id, id, 1, 2, 'quotes', '', now() from perto.conversations`,
    "steps of reflection are behind": "update perto.reflection_cursors set seq = 1",
    "have skipped a message": "update perto.reflection_cursors set skipped_seqs = '{2}'",
    "conversations were never reflected on": "delete from perto.reflection_cursors",
    "the API and the database list different messages":
      "delete from perto.messages where author_id is not null",
  };

  test("passes a settled one, and names each kind of damage", async () => {
    world.model.embeds = (texts) => texts.map((text) => [1, text.length, 3]);
    const { message } = await (await world.join()).say(messageText(0, 0));
    await world.settle();
    const { db } = world.runtime;
    expect(await checkDatabase(db, [message])).toEqual([]);

    for (const [complaint, damage] of Object.entries(DAMAGE)) {
      const trx = await db.startTransaction().execute();
      const found = await sql
        .raw(damage)
        .execute(trx)
        .then(() => checkDatabase(trx, [message]))
        .finally(() => trx.rollback().execute());
      expect(found).toEqual([expect.stringContaining(complaint)]);
    }
  });
});
