import { randomUUID } from "node:crypto";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { useWorld } from "../../test/world.ts";
import { importChat } from "../conversation/import-chat.ts";
import { LOG_START, messagesAfter } from "../messages/log.ts";
import { highest } from "./highest.ts";
import { NearestFinder } from "./nearest.ts";
import { saveMessageVectors } from "./vectors.ts";

const world = useWorld(() => ({ PERTO_MODEL_REFLECTION: "off" }));

const dot = (a, b) => a.reduce((sum, value, at) => sum + value * b[at], 0);
const unit = (vector) => vector.map((value) => value / Math.hypot(...vector));

test("the highest scores are those that a full sort gives", async () => {
  const score = fc.oneof(fc.integer({ min: -5, max: 5 }), fc.constant(Number.NEGATIVE_INFINITY));
  await fc.assert(
    fc.property(
      fc.array(score, { maxLength: 60, size: "max" }),
      fc.integer({ min: 1, max: 8 }),
      (scores, count) => {
        const places = [...scores.keys()].filter((at) => Number.isFinite(scores[at]));
        const sorted = places.sort((a, b) => scores[b] - scores[a] || b - a);
        expect(highest(Float32Array.from(scores), count)).toEqual(sorted.slice(0, count));
      },
    ),
  );
});

test("a shortlist holds the nearest with their exact cosines, and takes in vectors that come late", async () => {
  const user = await world.join();
  const { conversation } = user;
  const { db } = world.runtime;
  const line = (at) =>
    JSON.stringify({ name: "Sam", is_user: true, send_date: 1.7e12 + at, mes: `number ${at}` });
  await user.run(importChat, Array.from({ length: 300 }, (_, at) => line(at)).join("\n"));
  const ids = (await messagesAfter(db, conversation, LOG_START, 300)).map(({ id }) => id);

  let seed = 1;
  const noise = () =>
    Array.from({ length: 384 }, () => {
      seed = (seed * 48_271) % 2_147_483_647;
      return seed / 2_147_483_647 - 0.5;
    });
  const query = unit(noise());
  // Every thirtieth is near the query, and all lean towards it a little.
  const vectors = ids.map((_, at) => unit(noise().map((value, i) => value + (at % 30 ? 1 : 6) * query[i])));
  const embedder = "test";
  const save = (from, to) =>
    saveMessageVectors(
      db,
      conversation,
      new Map(ids.slice(from, to).map((id, at) => [id, [{ embedder, vector: vectors[from + at] }]])),
    );
  const finder = new NearestFinder("messages");
  for (const id of [...ids, randomUUID()]) finder.add(id);
  const nearIn = async (among) => {
    const { hits, mean } = await finder.find(
      db,
      conversation,
      { embedder, vector: query },
      { count: 20, among },
    );
    const found = [...hits].map(([id, { cosine }]) => ({ at: ids.indexOf(id), cosine }));
    for (const { at, cosine } of found) expect(cosine).toBeCloseTo(dot(vectors[at], query), 2);
    const near = found.flatMap(({ at }) => (at % 30 ? [] : at / 30)).sort();
    return { near, compared: hits.size, mean };
  };

  await save(0, 200);
  expect(await nearIn()).toMatchObject({ near: [0, 1, 2, 3, 4, 5, 6], compared: 20 });
  await save(200, 290);
  const { near, mean } = await nearIn();
  expect(near).toHaveLength(10);
  expect(Math.abs(mean - vectors.reduce((sum, vector) => sum + dot(vector, query), 0) / 300)).toBeLessThan(
    0.06,
  );
  expect((await nearIn(100)).near).toEqual([0, 1, 2, 3]);
  // Too few to be worth reading their signs, so they are compared beside the shortlist.
  await save(290, 300);
  expect((await nearIn()).compared).toBe(30);
});
