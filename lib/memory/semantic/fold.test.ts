import { expect, test } from "vitest";
import { foldFacts } from "./fold.ts";
import { readClaims } from "./rules/read-claims.ts";

const day = (number) => new Date(Date.UTC(2027, 2, number));
const LOOSE = { category: "other", slot: null, value: "", single: false, ends: false, tags: [], date: null };

/** The claims are made a day apart, each in a message of its own unless it says otherwise. */
const fold = (...claims) =>
  foldFacts(
    claims.map((claim, index) => ({
      ...LOOSE,
      id: `c${index}`,
      messageId: `m${index}`,
      origin: "rules",
      at: day(index + 1),
      language: "en",
      pinned: false,
      twins: [],
      replaces: [],
      corrects: [],
      ...claim,
    })),
  );
const current = (...claims) =>
  fold(...claims)
    .filter(({ until }) => !until)
    .map(({ text }) => text);

const home = (city) => ({
  category: "home",
  text: `Lives in ${city}`,
  slot: "home",
  value: city.toLowerCase(),
  single: true,
});
const dog = (name = "") => ({
  category: "pets",
  text: name ? `Has a dog named ${name}` : "Has a dog",
  slot: "pet:dog",
  value: name.toLowerCase(),
});
const died = (name = "") => ({ ...dog(name), text: "Their dog died", ends: true });

test("a fact starts at 0.7, and each message that repeats it adds 0.05, up to 1", () => {
  const confidence = (times) => fold(...Array(times).fill(home("Porto"))).map((fact) => fact.confidence);
  expect([1, 2, 3, 20].map(confidence)).toEqual([[0.7], [0.75], [0.8], [1]]);
});

test("a change supersedes the old fact and keeps its dates, and moving back is a new fact", () => {
  expect(fold(home("Porto"), home("Recife"), home("Porto"))).toMatchObject([
    { text: "Lives in Porto", since: day(1), until: day(2), messageIds: ["m0"] },
    { text: "Lives in Recife", since: day(2), until: day(3) },
    { text: "Lives in Porto", since: day(3), until: null, confidence: 0.7 },
  ]);
});

test("a fuller telling fills a fact in, and a vaguer one takes nothing away", () => {
  expect(fold(dog(), dog("Rex"), dog())).toMatchObject([{ text: "Has a dog named Rex", confidence: 0.8 }]);
});

test("things that can be had side by side do not supersede each other, and an ending takes only the one it names", () => {
  expect(current(dog("Rex"), dog("Bo"))).toHaveLength(2);
  expect(current(dog("Rex"), dog("Bo"), died("Rex"))).toEqual(["Has a dog named Bo", "Their dog died"]);
  expect(current(dog("Rex"), dog("Bo"), died())).toHaveLength(3);
  expect(current(dog("Rex"), died())).toEqual(["Their dog died"]);
});

test("twins are one fact, whichever of them was embedded first and in whichever language", () => {
  const keeps = { text: "Keeps bees on the roof" };
  expect(fold(keeps, { text: "Keeps bees", twins: ["c0"] })).toMatchObject([{ ...keeps, confidence: 0.75 }]);
  expect(fold({ ...keeps, twins: ["c1"] }, { text: "Cria abelhas no telhado", language: "pt" })).toHaveLength(
    1,
  );
  const inRoma = { text: "A irmã mora em Roma", language: "pt", category: "family", twins: ["c0"] };
  expect(fold({ text: "Their sister lives in Rome" }, inRoma)).toHaveLength(1);
  expect(fold(keeps, { text: "Keeps bees" })).toHaveLength(2);
});

test.for([
  ["a negation", "Eats meat", "Does not eat meat"],
  ["a name", "Has a colleague called Ines", "Has a colleague called Iris"],
  ["a number", "Has 2 bicycles", "Has 3 bicycles"],
  ["whom they are about", "Sister lives in Rome", "Brother lives in Rome"],
])("twins that differ in %s stay apart", ([, first, second]) => {
  expect(current({ text: first }, { text: second, twins: ["c0"] })).toEqual([first, second]);
});

test("the model reading what the rules did is no confirmation, and what it reads beyond that is kept", () => {
  const byModel = (text) => ({ category: "home", text, origin: "model", messageId: "m0" });
  expect(fold(home("Porto"), byModel("Moved to Porto"))).toMatchObject([
    { text: "Lives in Porto", confidence: 0.7 },
  ]);
  const withFriend = [home("Porto"), byModel("Lives in Porto with a friend")];
  expect(current(...withFriend)).toHaveLength(2);
  expect(current(...withFriend, home("Recife"))).toEqual(["Lives in Recife"]);
});

test("the user's correction rewords a fact, keeps its sources, and is certain", () => {
  const correction = { ...home("Braga"), origin: "user", messageId: null, corrects: ["c0"] };
  expect(fold(home("Porto"), correction)).toMatchObject([
    { id: "c0", text: "Lives in Braga", confidence: 1, messageIds: ["m0"], until: null },
  ]);
});

test("what a forgotten fact superseded stays past", () => {
  expect(fold(home("Porto"), { text: "", replaces: ["c0"] })).toMatchObject([
    { text: "Lives in Porto", until: day(2) },
  ]);
});

/** What the rules read in each message. One that opens with "pt:" is in Portuguese. */
const told = (...messages) =>
  messages.flatMap((message, index) => {
    const language = message.startsWith("pt:") ? "pt" : "en";
    const said = { text: message.replace("pt: ", ""), language, at: day(1), timeZone: "UTC" };
    return readClaims(said, { asked: null, earlier: [] }).map((claim) => ({
      ...claim,
      messageId: `m${index}`,
    }));
  });

test.for([
  ["I'm single", "I have a boyfriend now", "Has a boyfriend"],
  ["my wife is called Sara", "I'm divorced", "Is divorced"],
  ["pt: sou casada", "pt: me separei", "Separou-se"],
  ["I'm unemployed", "I started working at Lidl", "Works at Lidl"],
  ["pt: trabalho na Vale", "pt: fiquei desempregada", "Está desempregada"],
  ["I have two cats", "I have three cats now", "Has three cats"],
  ["I live in Porto", "I moved to Porto Alegre", "Lives in Porto Alegre"],
  ["I'm vegetarian", "I'm not vegetarian anymore", "Is no longer vegetarian"],
  ["pt: sou vegana", "pt: não sou mais vegana", "Não é mais vegana"],
  ["pt: sou enfermeira", "pt: não sou mais enfermeira", "Não trabalha mais como enfermeira"],
  ["my name is Robert", "I changed my name to Alex", "Is called Alex"],
  ["pt: meu nome é João", "pt: mudei meu nome pra Alex", "Chama-se Alex"],
  ["I love cats", "odeio gatos", "Odeia gatos"],
  ["my favourite sport is cricket", "my favourite sport is baseball", "Favourite sport is baseball"],
])("after %j, %j is a change", ([first, second, now]) => {
  expect(fold(...told(first, second))).toMatchObject([{ until: day(2) }, { text: now, until: null }]);
});

test.for([
  ["I'm a nurse", "pt: sou enfermeira"],
  ["I live in Lisbon", "pt: moro em Lisboa"],
  ["I love coffee", "pt: adoro café"],
  ["pt: sou casado", "I'm married"],
  ["my wife is called Sara", "pt: minha esposa se chama Sara"],
])("%j and %j are one fact", ([first, second]) => {
  expect(fold(...told(first, second))).toMatchObject([{ confidence: 0.75, until: null }]);
});

test("a divorce does not end a new love", () => {
  expect(current(...told("my boyfriend is called Tom", "I'm divorced"))).toHaveLength(2);
});

test("what the user types in about a known thing is kept", () => {
  const typed = (text) => ({ ...dog(), text, origin: "user", messageId: null });
  expect(current(dog("Rex"), typed("My dog fears thunder"))).toHaveLength(2);
  expect(current(dog(), typed("My dog fears thunder"))).toEqual(["My dog fears thunder"]);
  expect(current(dog("Rex"), typed("I have a dog"))).toEqual(["Has a dog named Rex"]);
});
