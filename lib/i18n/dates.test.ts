import { expect, test } from "vitest";
import { wordDates } from "./dates.ts";

test("a day is named by how long ago it was in the reader's zone", () => {
  const { dayName } = wordDates("en-GB", "America/Sao_Paulo", "2026-03-11");
  // The first two are on one day in UTC.
  const moments = [
    "2026-03-11T03:10Z",
    "2026-03-11T02:50Z",
    "2026-03-05T15:00Z",
    "2026-03-04T15:00Z",
    "2025-12-31T15:00Z",
  ];
  expect(moments.map(dayName)).toEqual(["Today", "Yesterday", "Thursday", "4 March", "31 December 2025"]);
  expect(dayName("2026-03-12T15:00Z")).toBe("12 March");
});

test("language gives the words, and the country the form", () => {
  const brief = (tag) =>
    ["2026-03-11T14:30Z", "2026-03-10T14:30Z", "2026-01-02T14:30Z"].map(
      wordDates(tag, "UTC", "2026-03-11").brief,
    );
  expect(brief("en-US")).toEqual([expect.stringMatching(/^2:30\sPM$/), "Yesterday", "1/2/26"]);
  expect(brief("en-GB")).toEqual(["14:30", "Yesterday", "02/01/2026"]);
  expect(brief("pt-BR")).toEqual(["14:30", "Ontem", "02/01/2026"]);
});
