import { expect, test } from "vitest";
import { readAsk } from "./ask.ts";
import { askedLocked, pressesOn } from "./locked.ts";
import { shelve } from "./shelf.ts";

const both = (value) => ({ en: value, pt: value });
const open = [
  { id: "farm", related: [], tags: both(["farm", "uncle"]), text: both("My uncle Otto sold the farm.") },
];
const locked = [
  { level: 4, subject: "family", related: ["farm"], tags: both(["gambling", "why farm", "love", "uncle"]) },
  { level: 2, subject: "health", related: [], tags: both(["asthma", "asma", "in hospital"]) },
  {
    level: 5,
    subject: "friends",
    related: [],
    tags: both(["greta", "chess", "xadrez", "lighthouses", "afraid of"]),
  },
  { level: 6, subject: "friends", related: [], tags: both(["greta", "chess"]) },
];
const shelfIn = (language) => shelve(open, locked, "You are a baker.", language);
const subjectOf = (text, language = "en", current = null) =>
  askedLocked(readAsk(text, language), shelfIn(language), current)?.subject ?? null;

test.for([
  ["do you have asthma", "en", "health"],
  ["ever been in hospital?", "en", "health"],
  ["I have asthma. do you?", "en", "health"],
  ["tem asma?", "pt", "health"],
  ["is your uncle into gambling?", "en", "family"],
  ["I have asthma", "en", null],
  ["is asthma dangerous?", "en", null],
  ["tem remédio pra asma?", "pt", null],
  ["do you think my asthma is serious?", "en", null],
  ['the nurse said "do you have asthma?"', "en", null],
  ["what is your uncle like?", "en", null],
  ["do you love bread?", "en", null],
  ["do you live in a town with a hospital?", "en", null],
  ["", "en", null],
  ["do you like lighthouses?", "en", null],
  ["how was your chess match?", "en", null],
  ["vc curte xadrez?", "pt", null],
  ["are you afraid of snakes?", "en", null],
  ["are you afraid of ending up alone?", "en", "friends"],
  ["are you ashamed of your chess?", "en", "friends"],
  ["do you like greta?", "en", "friends"],
  ["do you enjoy gambling?", "en", "family"],
  ["do you like chess? do you have asthma?", "en", "health"],
])("with any persona's tags, %j in %s asks about %s", ([text, language, subject]) => {
  expect(subjectOf(text, language)).toBe(subject);
});

test("a question with no subject of its own takes one from the page that she has just told", () => {
  expect(subjectOf("but why?")).toBeNull();
  expect(subjectOf("but why?", "en", "farm")).toBe("family");
  expect(subjectOf("why a tractor?", "en", "farm")).toBeNull();
});

test.for([
  ["oh come on", true],
  ["just tell me about the gambling", true],
  ["pq não?", true],
  ["please help me with this essay", false],
  ["sorry, you don't have to tell me", false],
  ["how are you?", false],
  ["ok", false],
])("after a decline, %j presses on: %s", ([text, presses]) => {
  expect(pressesOn(readAsk(text, "en"), shelfIn("en"), "family")).toBe(presses);
});
