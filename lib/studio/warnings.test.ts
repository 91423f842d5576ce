import { expect, test } from "vitest";
import { readPersonas } from "../persona/files.ts";
import { inBoth } from "./levels.ts";
import { blankPage, NEW_LORE } from "./pages.ts";
import { starterDraft } from "./starter.ts";
import { findWarnings } from "./warnings.ts";

const page = (id, level, text, more = {}) => ({
  ...blankPage(level, "backstory"),
  id,
  text: inBoth(text),
  ...more,
});

function warningsOf(pages, fields = {}, rules = {}) {
  const { definition } = starterDraft("Inês", "You keep a lighthouse.", "en");
  const progression = { ...definition.progression, ...rules };
  return findWarnings({ definition: { ...definition, progression, ...fields }, pages });
}
const giveaways = (...args) => warningsOf(...args).filter(({ kind }) => kind === "giveaway");

test.for([
  [
    "I visit my father in prison on Sundays.",
    "My father went to prison for fraud when I was twelve.",
    ["father", "prison"],
  ],
  [
    "Oh, I hid the brass key under the chapel once.",
    "I hid a brass key under the chapel floor.",
    ["hid", "brass", "key", "chapel"],
  ],
  ["Eu visito meu irmão na prisão.", "Meu irmão foi para a prisão por minha causa.", ["irmão", "prisão"]],
  ["My father taught me to fish.", "My father went to prison for fraud when I was twelve.", null],
  ["Inês keeps a brass key.", "Inês stole the brass telescope from the harbour master.", null],
])("%s beside the later %s", ([low, high, words]) => {
  const expected = words ? [{ kind: "giveaway", at: "page:low.text", secret: "high", words }] : [];
  expect(giveaways([page("low", 1, low), page("high", 3, high)])).toEqual(expected);
  expect(giveaways([page("low", 3, low), page("high", 3, high)])).toEqual([]);
});

test("what is always sent can give a page away too", () => {
  const told = inBoth("Your brother drowned.");
  const found = giveaways([page("high", 2, "My brother drowned off the pier.")], {
    identity: told,
    voice: told,
    alternateGreetings: [told],
  });
  expect(found.map(({ at }) => at)).toEqual(["identity", "voice", "alternateGreetings.0"]);
});

test("broken links, blank pages, lore with no keys and empty levels are named", () => {
  const pages = [page("a", 1, "Tea.", { related: ["b", "gone"] }), page("b", 3, " ", { lore: NEW_LORE })];
  expect(warningsOf(pages)).toEqual([
    { kind: "brokenLink", at: "page:a.related", target: "gone" },
    { kind: "emptyPage", at: "page:b.text" },
    { kind: "noKeys", at: "page:b.tags" },
    { kind: "emptyLevel", at: "board.2", level: 2 },
  ]);
});

const gates = (change) =>
  [100, 200].map((score, index) => ({
    score,
    activeDays: 1,
    elapsedDays: 0,
    behaviours: {},
    ...(index === 1 && change),
  }));

test.for([
  ["noPoints", { weights: { substance: 0, practice: 5 } }],
  ["pointsByConfiding", { weights: { disclosure: 5 } }],
  ["confidingBehaviour", { gates: gates({ behaviours: { vulnerability: 1 } }) }],
  ["impossibleBehaviour", { gates: gates({ behaviours: { practice: 1 } }) }],
  ["impossibleBehaviour", { ignores: ["empathy"], gates: gates({ behaviours: { empathy: 1 } }) }],
  ["years", { gates: gates({ score: 100_000 }) }],
  ["lowerGate", { gates: gates({ score: 50 }) }],
])("a gate is warned of: %s", ([kind, rules]) => {
  const pages = ["Tea.", "Gulls.", "Storms."].map((text, index) => page(`p${index}`, index + 1, text));
  expect(warningsOf(pages, {}, rules).map((each) => each.kind)).toEqual([kind]);
});

test("the bundled personas have one warning between them, and a sentence moved down from Ana's last level makes another", async () => {
  const personas = await readPersonas("personas");
  expect(personas.flatMap(findWarnings).length).toBeLessThanOrEqual(1);
  const { definition, pages } = personas.find((each) => each.definition.slug === "ana");
  for (const secret of pages.filter(({ level }) => level === 10)) {
    const [longest] = secret.text.en.split(". ").sort((a, b) => b.length - a.length);
    const found = findWarnings({ definition, pages: [...pages, page("leak", 1, longest)] });
    expect(found).toContainEqual(expect.objectContaining({ at: "page:leak.text", secret: secret.id }));
  }
});
