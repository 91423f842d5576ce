import { randomUUID } from "node:crypto";
import { sql } from "kysely";
import { expect, test } from "vitest";
import { useWorld } from "../../test/world.ts";
import { anyOf } from "./any-of.ts";

const world = useWorld();

test("each item is one id, whatever it holds", async () => {
  const [id, other] = [randomUUID(), randomUUID()];
  const isAmong = async (ids) =>
    (await sql`select ${id}::uuid = ${anyOf(ids)} as found`.execute(world.runtime.db)).rows[0].found;
  expect(await isAmong([other, id.toUpperCase()])).toBe(true);
  expect(await isAmong([other])).toBe(false);
  expect(await isAmong([])).toBe(false);
  for (const item of [`${other},${id}`, `${other}","${id}`, `${other}\\","${id}`, "NULL"])
    await expect(isAmong([item])).rejects.toThrow("invalid input syntax for type uuid");
});
