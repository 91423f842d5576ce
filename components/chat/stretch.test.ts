import * as fc from "fast-check";
import { expect, test } from "vitest";
import { MAX_SHOWN, overlay, withLatest } from "./stretch.ts";

const message = (seq) => ({ id: `m${seq}`, seq, text: `text ${seq}`, quote: null });

/** The server's answer for positions `from` to `to` of its log. */
const read = (log, from, to) => ({
  messages: log.slice(Math.max(0, from), to).map((each) => ({ ...each })),
  hasOlder: from > 0,
  hasNewer: to < log.length,
});

const latestOf = (log) => read(log, log.length - 30, log.length);

const step = fc.oneof(
  fc.record({ arrive: fc.integer({ min: 1, max: 45 }) }),
  fc.record({ deleteFromEnd: fc.integer({ min: 1, max: 20 }) }),
  fc.record({ turn: fc.constantFrom("older", "newer") }),
);

test("whatever arrives, goes or is paged in, the page is a bounded and unbroken part of the log that keeps the reader's place", async () => {
  const steps = fc.array(fc.tuple(step, fc.option(fc.nat())), { maxLength: 30, size: "max" });
  const property = fc.property(fc.integer({ min: 40, max: 400 }), steps, (count, steps) => {
    const log = Array.from({ length: count }, (_, index) => message(2 * index - 100));
    let lastSeq = log.at(-1).seq;
    let shown = latestOf(log);
    const indexOf = ({ seq }) => log.findIndex((each) => each.seq === seq);

    for (const [{ arrive = 0, deleteFromEnd, turn }, place] of steps) {
      const { messages, hasOlder, hasNewer } = shown;
      const reading = place === null && !hasNewer ? null : messages[(place ?? 0) % messages.length].seq;
      const [first, last] = [indexOf(messages[0]), indexOf(messages.at(-1))];
      if (turn === "older" && hasOlder) shown = overlay(shown, read(log, first - 50, first));
      if (turn === "newer" && hasNewer) shown = overlay(shown, read(log, last + 1, last + 51));
      for (let n = 0; n < arrive; n++) log.push(message(++lastSeq));
      if (deleteFromEnd && !hasNewer && log.length > 40) log.splice(-deleteFromEnd, 1);
      shown = withLatest(shown, latestOf(log), reading);

      const start = indexOf(shown.messages[0]);
      expect(shown).toEqual(read(log, start, start + shown.messages.length));
      expect(shown.messages.length).toBeLessThanOrEqual(MAX_SHOWN);
      if (reading === null) expect(shown.hasNewer).toBe(false);
      else if (indexOf({ seq: reading }) >= 0)
        expect(shown.messages.map(({ seq }) => seq)).toContain(reading);
    }
  });
  await fc.assert(property, { seed: 6, numRuns: 150 });
});

test("only a message that has changed is a new object", () => {
  const log = [1, 2, 3].map((seq) => ({ ...message(seq), quote: { id: "m0", text: "quoted" } }));
  const shown = latestOf(structuredClone(log));
  expect(withLatest(shown, latestOf(log), null).messages).toBe(shown.messages);

  log[1].quote.text = null;
  const { messages } = withLatest(shown, latestOf(log), null);
  expect(messages.map((each, index) => each === shown.messages[index])).toEqual([true, false, true]);
});
