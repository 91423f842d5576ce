import { randomBytes, randomUUID } from "node:crypto";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { sealJson } from "../../messages/sealed-text.ts";
import { FactIndex } from "./fact-index.ts";

const conversation = { id: randomUUID(), key: { id: randomUUID(), secret: randomBytes(32) } };
const PLAIN = { slot: null, value: "", single: false, ends: false, tags: [], date: null, language: "en" };
const CLAIMS = [
  { category: "home", text: "Lives in Porto", slot: "home", value: "porto", single: true },
  { category: "home", text: "Lives in Braga", slot: "home", value: "braga", single: true },
  { category: "pets", text: "Has a dog", slot: "pet:dog" },
  { category: "pets", text: "Has a dog named Rex", slot: "pet:dog", value: "rex" },
  { category: "pets", text: "Their dog died", slot: "pet:dog", ends: true },
  { category: "other", text: "Plays the violin" },
  { category: "other", text: "Is a violinist" },
];

function rowOf(claim, seq) {
  const id = `c${seq}`;
  const sealed = sealJson(conversation, id, { ...PLAIN, replaces: [], corrects: [], ...claim });
  const row = { id, messageId: `m${seq}`, origin: "rules", seq, pinned: false, twins: null };
  return { ...row, at: new Date(Date.UTC(2027, 2, seq)).toISOString(), sealed: sealed.toString("base64") };
}

const change = (rows, at, edit) => rows.map((row, place) => (place === at ? { ...row, ...edit(row) } : row));
const STEPS = {
  add: (rows, _, row) => [...rows, row],
  import: (rows, at, row) => rows.toSpliced(at, 0, row),
  remove: (rows, at) => rows.toSpliced(at, 1),
  pin: (rows, at) => change(rows, at, ({ pinned }) => ({ pinned: !pinned })),
  embed: (rows, at) => change(rows, at, ({ twins }) => ({ twins: twins ?? [] })),
  twin: (rows, at) => change(rows, at, ({ twins }) => ({ twins: twins ?? [rows.at(at - 1).id] })),
};

test("following the claims gives what folding them afresh does, and leaves what it gave before alone", () => {
  const kind = fc.constantFrom("add", "add", "add", ...Object.keys(STEPS));
  const steps = fc.array(fc.tuple(kind, fc.nat(), fc.constantFrom(...CLAIMS)), { maxLength: 12 });
  fc.assert(
    fc.property(steps, (taken) => {
      const index = new FactIndex();
      let rows = [];
      const pairs = taken.map(([name, at, claim], seq) => {
        rows = STEPS[name](rows, at % Math.max(1, rows.length), rowOf(claim, seq));
        return [index, new FactIndex()].map((each) => each.update(conversation, rows).facts);
      });
      for (const [followed, afresh] of pairs) expect(followed).toEqual(afresh);
    }),
  );
});
