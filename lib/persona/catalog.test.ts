import { createTranslator } from "next-intl";
import { expect, test } from "vitest";
import { CATALOGS } from "../i18n/catalog.ts";
import { LOCALES } from "../i18n/locale.ts";
import { directionsFor } from "../memory/working/directions.ts";
import { catalogFor } from "./catalog.ts";

const ON_HER_PAGES =
  "chat message relationship tone profile sources receipt memory search facts thread moves import notices";
const flat = (messages, path = "") =>
  Object.entries(messages).flatMap(([key, value]) =>
    typeof value === "string" ? [[path + key, value]] : flat(value, `${path}${key}.`),
  );
const matching = (catalog, pattern) =>
  flat(catalog).flatMap(([key, text]) =>
    ON_HER_PAGES.split(" ").includes(key.split(".")[0]) && pattern.test(text) ? key : [],
  );

test("a persona who is not a woman is never called she, in the interface or in the prompt", () => {
  const him = { gender: "male" };
  expect(matching(catalogFor(him, "en"), /\b(she|her|herself)\b/i)).toEqual([]);
  // These are about a message, a reply, a chat and the memory, which are feminine.
  expect(matching(catalogFor(him, "pt"), /\b(d?ela|reservada|carinhosa|humana|curiosa)\b/i)).toEqual([
    "chat.waits",
    "message.deleteHint",
    "moves.empty",
    "import.about",
    "import.off",
  ]);
  const feminine = /\b(humana|médica|carinhosa|pronta|amiga|educada|reservada|emburrada|delicada)\b/;
  expect(directionsFor("Ana", "pt")).toMatch(feminine);
  expect(directionsFor("Bento", "pt", him)).not.toMatch(feminine);
});

test.for(LOCALES)("in %s, rewording adds no key, and a persona with no role changes nothing", (locale) => {
  const keys = (catalog) => flat(catalog).map(([key]) => key);
  expect(keys(catalogFor({ gender: "unspecified" }, locale))).toEqual(keys(CATALOGS[locale]));
  expect(catalogFor({}, locale)).toBe(CATALOGS[locale]);
});

test("a label is text, whatever marks it has", () => {
  const text = "It's {name} <b>";
  const messages = catalogFor({ labels: { beginning: { en: text, pt: text } } }, "en");
  expect(createTranslator({ locale: "en", messages })("chat.beginningAbout", { name: "Bo" })).toBe(
    "It’s (name) ‹b›",
  );
});
