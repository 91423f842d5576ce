import { expect, test } from "vitest";
import { careLines, linkTo } from "./lines.ts";

test.for([
  ["BR", ["188", "192"]],
  ["PT", ["1411", "808 24 24 24", "112"]],
  ["AO", ["111"]],
  ["US", ["988", "911"]],
  ["GB", ["116 123", "999", "112"]],
  ["CA", ["988", "911"]],
  ["IE", ["116 123", "112", "999"]],
  ["AU", ["13 11 14", "000"]],
  ["ES", ["024", "112"]],
  ["CV", ["130", "132"]],
  ["MZ", []],
  [null, []],
])("%s gets its own numbers, and the directory", ([country, numbers]) => {
  expect(careLines(country).map(({ contact }) => contact)).toEqual([...numbers, "findahelpline.com"]);
});

test("a number is dialled without its spaces and with its zeros", () => {
  expect(careLines("AU").map(linkTo)).toEqual(["tel:131114", "tel:000", "https://findahelpline.com"]);
});
