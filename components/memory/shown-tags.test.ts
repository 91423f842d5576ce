import { expect, test } from "vitest";
import { readFactCases } from "@/bench/facts-score.ts";
import { GLOSSARIES } from "@/lib/memory/semantic/rules/lists/glossaries.ts";
import { readClaims } from "@/lib/memory/semantic/rules/read-claims.ts";
import { shownTags } from "./shown-tags.ts";

const claimsIn = ({ text, language }) =>
  readClaims({ text, language, at: new Date("2027-03-10"), timeZone: "UTC" }, { asked: null, earlier: [] });

test.for([
  ["en", "my sister is called Rita", ["family", "sister"], ["família", "irmã"]],
  ["pt", "tenho um cachorro chamado Rex", ["pet", "dog"], ["animal de estimação", "cachorro"]],
  ["en", "I live in Porto", ["home"], ["casa"]],
])("in %s, the tags of '%s' show once, in the reader's language", ([language, text, en, pt]) => {
  const [{ tags }] = claimsIn({ text, language });
  expect([shownTags(tags, "en"), shownTags(tags, "pt")]).toEqual([en, pt]);
});

test("tags with no synonym beside them, as the chat model writes them, stay as they are", () => {
  expect(shownTags(["python", "city", "choir"], "pt")).toEqual(["python", "city", "choir"]);
});

test("no word of the rules' tags shows in both languages' screens, but for those that both languages use", () => {
  const shared = readFactCases("dev")
    .flatMap(claimsIn)
    .flatMap(({ tags }) => shownTags(tags, "en").filter((word) => shownTags(tags, "pt").includes(word)));
  const isInBoth = (word) =>
    GLOSSARIES.some((glossary) => glossary.find(word)?.en === word && glossary.find(word)?.pt === word);
  expect(shared.filter((word) => !isInBoth(word))).toEqual([]);
});
