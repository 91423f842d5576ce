import { expect, test } from "vitest";
import { parseFilters } from "./filters.ts";

const parse = (query) => parseFilters(new URLSearchParams(query), ["ana"], new Date("2027-03-10T23:59:00Z"));

test.for([
  ["", "2026-12-14", "2027-03-10", null],
  ["persona=*&to=2027-01-31", "2026-11-02", "2027-01-31", null],
  ["persona=Ana&from=2027-03-10&to=9999-12-31", "2027-03-10", "2027-03-10", "ana"],
  ["to=2000-01-05", "2000-01-01", "2000-01-05", null],
  ["from=2024-01-01&to=2024-12-31&other=1", "2024-01-01", "2024-12-31", null],
])("takes ?%s", ([query, from, to, persona]) => {
  expect(parse(query)).toEqual({ ok: true, filters: { from, to, persona } });
});

test.for([
  ["from=", "from", "empty"],
  ["persona=%20", "persona", "empty"],
  ["to=2027-01-01&to=2027-01-02", "to", "repeated"],
  ["from=2027-02-29", "from", "not_a_date"],
  ["to=10/03/2027", "to", "not_a_date"],
  ["to=0000-01-01", "to", "too_early"],
  ["from=2027-03-11", "from", "future"],
  ["from=2027-03-02&to=2027-03-01", "to", "reversed"],
  ["from=2024-01-01&to=2025-01-01", "from", "too_long"],
  ["persona=bia%00", "persona", "unknown_persona"],
])("refuses ?%s", ([query, field, reason]) => {
  expect(parse(query)).toEqual({ ok: false, field, reason, detail: expect.stringContaining(`${field}: `) });
});
