import { describe, expect, it } from "vitest";
import type { Locale } from "../../../i18n/locale.ts";
import type { Claim } from "../claim.ts";
import { foldFacts } from "../fold.ts";
import { readClaims } from "./read-claims.ts";

// A Wednesday.
const at = new Date("2027-03-10T15:00:00Z");
const read = (language: Locale, text: string, asked: string | null = null): Claim[] =>
  readClaims({ text, language, at, timeZone: "UTC" }, { asked, earlier: [] });
const noted = (claims: Claim[]): string[] =>
  claims.map(({ category, text }) => `${category}: ${text}`).sort();

const TOLD: [Locale, string, ...string[]][] = [
  ["en", "my name is joao and im 24", "name: Is called Joao", "other: Is 24 years old"],
  ["en", "you can just call me Bex", "name: Goes by Bex"],
  ["en", "I have a dog named Rex", "pets: Has a dog named Rex"],
  ["en", "we got a puppy!! named her olive", "pets: Has a puppy named Olive"],
  ["en", "ive got 2 cats and a rabbit", "pets: Has 2 cats", "pets: Has a rabbit"],
  ["en", "from leeds but living in new york", "home: Is from Leeds", "home: Lives in New York"],
  ["en", "i work at Lidl as a cashier", "work: Works as a cashier at Lidl"],
  ["en", "doing my masters in public health", "study: Is doing their masters in public health"],
  ["en", "I love sushi, ramen and tacos", "likes: Loves sushi, ramen and tacos"],
  ["en", "i dont really like coffee", "likes: Does not like coffee"],
  ["en", "my daughters name is Imogen", "family: Has a daughter named Imogen"],
  [
    "en",
    "my husband is a cop and i'm a dispatcher",
    "family: Their husband is a cop",
    "work: Works as a dispatcher",
  ],
  ["en", "my brother lives in Berlin", "family: Their brother lives in Berlin"],
  ["en", "ive got my viva on friday", "plans: Has their viva on 12 March 2027"],
  ["en", "im allergic to peanuts", "health: Is allergic to peanuts"],
  ["pt", "oi, me chamo ana clara", "name: Chama-se Ana Clara"],
  ["pt", "tenho dois cachorros, Thor e Loki", "pets: Tem dois cachorros chamados Thor e Loki"],
  ["pt", "o meu cão chama-se Bolinhas", "pets: Tem um cão chamado Bolinhas"],
  ["pt", "sou de bh mas to morando em lisboa", "home: Mora em Lisboa", "home: É de BH"],
  ["pt", "estou a viver em Londres há dois anos", "home: Mora em Londres"],
  ["pt", "moro em São Luís".normalize("NFD"), "home: Mora em São Luís"],
  ["pt", "trampo de motoboy", "work: Trabalha como motoboy"],
  ["pt", "faço direito na USP", "study: Estuda direito na USP"],
  ["pt", "amoooo dorama", "likes: Adora dorama"],
  ["pt", "tenho uma gata preta chamada Morgana", "pets: Tem uma gata chamada Morgana"],
  ["pt", "gosto mt de anime", "likes: Gosta de anime"],
  ["pt", "tenho uma filha de 3 anos, a Helena", "family: Tem uma filha de 3 anos chamada Helena"],
  ["pt", "minha irmã mora em Londres", "family: A irmã mora em Londres"],
  ["pt", "sexta vou no show do Jão", "plans: Vai no show do Jão em 12 de março de 2027"],
  ["en", "moro em Olinda", "home: Mora em Olinda"],
];

const NOT_TOLD: [Locale, string][] = [
  ["en", "my friend sarah is a nurse and she loves sushi"],
  ["en", "Tom quit his job and moved to Bali"],
  ["en", "my neighbours dog wont stop barking"],
  ["en", "i used to live in Boston"],
  ["en", "when I have kids I will be strict"],
  ["en", "i live in fear of my inbox"],
  ["en", "i'm a terrible cook"],
  ["en", "I'm Exhausted"],
  ["en", "call me crazy but it works"],
  ["en", "i love how you always ask that"],
  ["en", "i miss my dog"],
  ["en", "ill talk to you tomorrow"],
  ["en", "the test was yesterday"],
  ["en", "do I live in Paris?"],
  ["pt", "meu amigo é médico e adora sushi"],
  ["pt", "não sou enfermeira"],
  ["pt", "sou medico nao viu"],
  ["pt", "o trabalho na escola ta puxado"],
  ["pt", "vivo no mundo da lua"],
  ["pt", "mudei pro iphone"],
  ["pt", "gosto muito de você"],
  ["pt", "amanha vou acordar cedo"],
  ["pt", "caso chova amanha eu fico em casa"],
];

const ANSWERS: [Locale, string, string, ...string[]][] = [
  ["en", "What is your cat called?", "tell me about volcanoes"],
  ["en", "Where do you live?", "goodnight"],
  ["en", "What do you do for work?", "ugh my head hurts"],
  ["pt", "Onde você mora?", "preciso ir"],
  ["pt", "Qual é o seu nome?", "peraí"],
  ["en", "What's your dog called?", "Biscuit", "pets: Has a dog named Biscuit"],
  ["en", "Aw, a cat! What's her name?", "luna", "pets: Has a cat named Luna"],
  ["en", "What do you do for a living?", "dental hygienist", "work: Works as a dental hygienist"],
  ["en", "What's your favourite food?", "probably lasagne", "likes: Favourite food is lasagne"],
  ["en", "Where do you live?", "not telling"],
  ["en", "I live in Recife. How was your day?", "fine"],
  ["pt", "Qual o nome da sua gata?", "Nina", "pets: Tem uma gata chamada Nina"],
  ["pt", "Em que cidade você vive?", "no Porto", "home: Mora no Porto"],
  ["pt", "Você trabalha com o quê?", "prefiro nao falar"],
];

/** Two messages, then what is still true. */
const CHANGES: [Locale, string, string, ...string[]][] = [
  ["en", "I live in Porto", "I moved to Recife", "Lives in Recife"],
  ["en", "I live in Porto", "I'm from Braga", "Lives in Porto", "Is from Braga"],
  ["en", "I'm a cashier at Lidl", "I don't work there anymore", "No longer works at their old job"],
  ["en", "I have a cat named Tom", "my cat died", "Their cat died"],
  ["en", "I have a dog", "my dog Rex snores", "Has a dog named Rex"],
  ["en", "I love coffee", "I hate coffee", "Hates coffee"],
  ["en", "my boyfriend Sam cooks", "me and my boyfriend broke up", "Broke up with their boyfriend"],
  ["en", "my boyfriend Sam cooks", "my husband Sam cooks", "Has a husband named Sam"],
  [
    "en",
    "my interview is tomorrow",
    "I have an interview on thursday",
    "Has their interview on 11 March 2027",
  ],
  ["pt", "moro no Porto", "me mudei pra Recife", "Mora em Recife"],
  ["pt", "trabalho numa padaria", "não trabalho mais lá", "Não trabalha mais no antigo emprego"],
  ["pt", "tenho um gato", "meu gato morreu", "O gato morreu"],
];

function stillTrue(language: Locale, messages: string[]): string[] {
  const claims = messages.flatMap((message, index) =>
    read(language, message).map((claim) => ({
      ...claim,
      id: `${index} ${claim.text}`,
      messageId: `${index}`,
      origin: "rules" as const,
      at: new Date(at.getTime() + index),
      language,
      pinned: false,
      replaces: [],
      corrects: [],
      twins: [],
    })),
  );
  return foldFacts(claims).flatMap(({ text, until }) => (until ? [] : text));
}

describe("readClaims", () => {
  it.for(TOLD)("in %s, reads: %s", ([language, text, ...facts]) => {
    expect(noted(read(language, text))).toEqual(facts);
  });

  it.for(NOT_TOLD)("in %s, reads nothing in: %s", ([language, text]) => {
    expect(read(language, text)).toEqual([]);
  });

  it.for(ANSWERS)("in %s, after '%s' understands: %s", ([language, asked, text, ...facts]) => {
    expect(noted(read(language, text, asked))).toEqual(facts);
  });

  it.for(CHANGES)("in %s, squares '%s' with '%s'", ([language, first, second, ...facts]) => {
    expect(stillTrue(language, [first, second])).toEqual(facts);
  });

  it("gives a plan its day", () => {
    expect(read("pt", "amanhã tenho entrevista")).toMatchObject([{ date: "2027-03-11" }]);
  });

  it("files a fact in the same slot, with the same tags, in either language", () => {
    const expected = [{ slot: "pet:dog", value: "rex", tags: expect.arrayContaining(["dog", "cachorro"]) }];
    expect(read("en", "my puppy is called Rex")).toMatchObject(expected);
    expect(read("pt", "minha cadela se chama Rex")).toMatchObject(expected);
  });

  it("finds a fact at the end of the longest message, and notes a repeated one once", () => {
    const text = `${"my dog snores and ".repeat(1750)}I live in Porto`;
    expect(noted(read("en", text))).toEqual(["home: Lives in Porto", "pets: Has a dog"]);
  });
});

it.each([
  ["en", "she pulled me aside and i thought i was sacked"],
  ["en", "ok so they were walking the dog"],
] as const)("in %s, %j is not their life", (language, text) => {
  expect(read(language, text)).toEqual([]);
});

it("tells a grandfather from a grandmother by the accent", () => {
  expect(read("pt", "meu avô se chama Ivo")[0]?.tags).toContain("grandfather");
});
