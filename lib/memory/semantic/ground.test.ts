import { expect, test } from "vitest";
import { groundClaim } from "./ground.ts";
import { sourceOf } from "./source.ts";

function ground(
  said,
  text,
  { language = "en", asked = null, known = [], replaces = 0, category = "other" } = {},
) {
  const message = { text: said, language, at: new Date("2027-03-10T15:00:00Z"), timeZone: "UTC" };
  const source = sourceOf(message, { asked, earlier: [] });
  return source && groundClaim({ message: 1, text, category, tags: [], replaces }, source, message, known);
}

test.for([
  [
    "been keeping bees on the roof since spring",
    "The user keeps bees on the roof.",
    "Keeps bees on the roof",
  ],
  ["my brother runs a bakery", "Brother runs a bakery", "Brother runs a bakery"],
  ["I can't swim, never learned", "Cannot swim", "Cannot swim"],
  ["I don't drive but I cycle everywhere", "Cycles everywhere", "Cycles everywhere"],
  ["tô aprendendo violoncelo", "Aprende violoncelo", "Aprende violoncelo", "pt"],
  ["I've lived in Graz for ages", "Lives in Graz", "Lives in Graz"],
  ["I used to live in Rome", "Lived in Rome", "Lived in Rome"],
  ["I want to live in Oslo", "Wants to live in Oslo", "Wants to live in Oslo"],
  ["I saw my therapist", "Has a therapist", "Has a therapist"],
  ["huge fan of opera", "Loves opera", "Loves opera"],
  ["plantão puxado no Einstein", "Trabalha no Einstein", "Trabalha no Einstein", "pt"],
])("%j bears out %j", ([said, proposed, kept, language]) => {
  expect(ground(said, proposed, { language })?.text).toBe(kept);
});

test.for([
  ["something that it does not say", "I keep bees", "Keeps chickens"],
  [
    "a name that it does not have",
    "I keep bees on the roof of the old bakery",
    "Keeps bees on the roof of the old Leeds bakery",
  ],
  [
    "a number that it does not have",
    "I keep beehives on the bakery roof downtown",
    "Keeps 4 beehives on the bakery roof downtown",
  ],
  ["its opposite", "I don't eat meat", "Eats meat"],
  ["a denial of it", "I eat meat", "Does not eat meat"],
  ["a question in it", "I keep bees. do I own a boat?", "Owns a boat"],
  ["a hypothetical in it", "I keep bees. imagine I were a pilot", "Is a pilot"],
  ["somebody else's life as theirs", "my friend lives in Rome", "Lives in Rome"],
  ["hers as theirs", "you love jazz so much", "Loves jazz"],
  ["a visit as a home", "visited Paris once", "Lives in Paris"],
  ["a mention as a job", "I looked it up on Google", "Works at Google"],
  ["a mention as a taste", "derrubei café na mesa", "Adora café", "pt"],
  ["somebody met as their name", "I met Tom there", "Is named Tom"],
  ["somebody seen as their trade", "I went to the doctor", "Is a doctor"],
  ["something read of as theirs", "I read about lupus", "Has lupus"],
  ["the past as the present", "I used to live in Rome", "Lives in Rome"],
  ["a wish as a fact", "quero morar em Oslo", "Mora em Oslo", "pt"],
  ["the day's news as a fact", "ugh the bus was late again", "Late", "en"],
  ["the day's news as a fact", "o ônibus atrasou de novo", "Ônibus atrasou", "pt"],
  ["a subject as their own", "malaria is terrible", "Has malaria", "en"],
  ["a translation", "crio abelhas no telhado", "Keeps bees on the roof", "pt"],
])("a message does not bear out %s", ([, said, proposed, language]) => {
  expect(ground(said, proposed, { language })).toBeNull();
});

test("her question gives a short answer its subject, and is no source by itself", () => {
  const asked = "I collect stamps. What is your boat called?";
  expect(ground("Marigold", "Has a boat called Marigold", { asked })).not.toBeNull();
  expect(ground("Marigold", "Has a boat", { asked })).toBeNull();
  expect(ground("Marigold", "Collects stamps", { asked })).toBeNull();
});

test("a relative date becomes a real one, even if the model writes it as it was said", () => {
  for (const proposed of ["Has a recital tomorrow", "Has a recital on 11 March 2027"])
    expect(ground("my recital is tomorrow", proposed)).toMatchObject({
      text: "Has a recital on 11 March 2027",
      date: "2027-03-11",
    });
});

test("it supersedes a known fact only when that is of its kind and the message tells of a change", () => {
  const known = [{ category: "other", claimIds: ["c1"] }];
  const replaced = (said, options) =>
    ground(said, "Drives a van", { known, replaces: 1, ...options }).replaces;
  expect(replaced("I drive a van now")).toEqual(["c1"]);
  expect(replaced("I drive a van")).toEqual([]);
  expect(replaced("I drive a van now", { category: "work" })).toEqual([]);
  expect(replaced("I drive a van now", { replaces: 7 })).toEqual([]);
});
