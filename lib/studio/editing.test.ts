import * as fc from "fast-check";
import { expect, test } from "vitest";
import { blankDraft, draftSchema } from "../persona/draft.ts";
import { findFaults } from "../persona/faults.ts";
import { loadAnalysers } from "../signals/load-analysers.ts";
import { editsBetween, rebase, withChanges } from "./edits.ts";
import { languagesOf, retyped } from "./languages.ts";
import { withLayer } from "./layers.ts";
import { addLevelAfter, inBoth, removeLevel } from "./levels.ts";
import { findMistakes } from "./mistakes.ts";
import { blankPage, changePage, removePage } from "./pages.ts";
import { starterDraft } from "./starter.ts";

const analysers = await loadAnalysers();
const define = (draft, fields) => ({ ...draft, definition: { ...draft.definition, ...fields } });
const start = {
  ...define(starterDraft("Inês", "You keep a lighthouse. You sank a boat.\n\nYou like tea.", "en"), {
    romance: { fromLevel: 3, manner: inBoth("Flirt.") },
    labels: { top: inBoth("No form shows this.") },
  }),
  pages: [1, 2, 3].map((level) => ({ ...blankPage(level, "backstory"), id: `p${level}`, related: ["p3"] })),
};
const levelsOf = ({ pages }) => pages.map(({ level }) => level);

test("any adding and removing of levels leaves a persona that can be saved, with rising gates and pages in order", () => {
  const steps = fc.array(fc.tuple(fc.boolean(), fc.nat()), { maxLength: 20 });
  fc.assert(
    fc.property(steps, (all) => {
      const draft = all.reduce((each, [adds, pick]) => {
        const level = 1 + (pick % each.definition.levels.length);
        return adds ? addLevelAfter(each, level, "New") : removeLevel(each, level);
      }, start);
      expect(findFaults(draftSchema.parse(draft), analysers)).toEqual([]);
      for (const rising of [levelsOf(draft), draft.definition.progression.gates.map(({ score }) => score)])
        expect(rising).toEqual(rising.toSorted((a, b) => a - b));
      expect(withChanges(start, JSON.parse(JSON.stringify(editsBetween(start, draft))))).toEqual(draft);
    }),
  );
});

test("pages stay with their level, and those of a removed one join the level above", () => {
  expect(levelsOf(addLevelAfter(start, 1, "New"))).toEqual([1, 3, 4]);
  expect(addLevelAfter(start, 1, "New").definition.romance.fromLevel).toBe(4);
  const fewer = removeLevel(start, 2);
  expect(levelsOf(fewer)).toEqual([1, 2, 2]);
  expect(fewer.definition.progression.gates).toEqual(start.definition.progression.gates.slice(1));
  expect(removePage(start, "p3").pages.map(({ related }) => related)).toEqual([[], []]);
});

test("two tabs' edits merge part by part, and only the same part clashes", () => {
  const mine = changePage(define(start, { name: "Mine", voice: inBoth("Dry.") }), "p1", { level: 3 });
  const theirs = removeLevel(define(start, { name: "Theirs", tagline: inBoth("Keeper") }), 3);
  const edits = editsBetween(start, mine);
  expect(edits.map(({ part }) => part)).toEqual(["name", "voice", "page:p1"]);
  const { draft, clashes } = rebase(edits, theirs);
  expect(clashes).toEqual([{ part: "name", value: "Theirs" }]);
  expect(draft.definition).toEqual({ ...theirs.definition, name: "Mine", voice: inBoth("Dry.") });
  expect(levelsOf(draft)).toEqual([2, 2, 2]);
});

test("a translation is optional, and survives an edit of the main text", () => {
  const one = languagesOf(start, blankDraft(""), "pt");
  expect(one).toEqual({ main: "en", shown: "en", hasBoth: false });
  expect(retyped(inBoth("tea"), "milk", one)).toEqual(inBoth("milk"));
  const text = { en: "tea", pt: "chá" };
  const two = languagesOf(changePage(start, "p1", { text }), blankDraft(""), "en");
  expect(retyped(text, "milk", two)).toEqual({ en: "milk", pt: "chá" });
  expect(retyped(text, "", { ...two, shown: "pt" })).toEqual(inBoth("tea"));
});

test("a mistake is named by its field", () => {
  const { levels, progression } = start.definition;
  const gates = progression.gates.with(1, { ...progression.gates[1], score: null, activeDays: 0 });
  const wrong = define(changePage(start, "p2", { title: "x".repeat(501) }), {
    name: " ",
    levels: levels.with(2, { ...levels[2], name: inBoth("") }),
    progression: { ...progression, gates },
  });
  expect(findMistakes(wrong).toSorted((a, b) => a.at.localeCompare(b.at))).toEqual([
    { at: "levels.2.name", kind: "required" },
    { at: "name", kind: "required" },
    { at: "page:p2.title", kind: "tooLong", limit: 500 },
    { at: "progression.gates.1.activeDays", kind: "above", limit: 0 },
    { at: "progression.gates.1.score", kind: "number" },
  ]);
  const minor = define(start, { scenario: inBoth("It rains. You are 15 years old.") });
  expect(findMistakes(minor)).toEqual([{ at: "scenario", kind: "minor" }]);
});

test("an accepted layer can take its sentence out of the description", () => {
  const layer = {
    text: "I sank a boat.",
    level: 9,
    type: "personal",
    subject: "the past",
    tags: [],
    sources: ["You sank a boat."],
  };
  expect(withLayer(start, layer, null).definition.identity).toEqual(start.definition.identity);
  const { definition, pages } = withLayer(start, layer, "en");
  expect(definition.identity).toEqual(inBoth("You keep a lighthouse. \n\nYou like tea."));
  expect([pages[3].level, definition.subjects[pages[3].subject].en]).toEqual([3, "the past"]);
});
