import { expect, test } from "vitest";
import { addressesHer, withoutHerName } from "./addressing.ts";

const ANA = { name: "Ana" };
const lines = (text) => text.trim().split(/\s*\n\s*/);
const addressed = (texts, persona = ANA, members = ["Sam"]) =>
  texts.filter((text) => addressesHer(text, persona, members));

test("she is called by a mention, or by her name wherever people put it", () => {
  const calls = lines(`
    @ana
    I wonder what @ANA thinks
    (@Ana)
    Ana
    Ana?
    ANA, pick a film
    ana: thoughts?
    ana what do you think
    Ana can you settle this
    Ana tell us a joke
    Ana is it raining there
    hey ana
    hey Ana how was the exam
    good morning Ana!
    thanks ana
    ok so, Ana, which one?
    That was funny. Ana, your turn
    what do you think, Ana?
    what do you think ana
    how are you Ána
    who is right ana?
    Ana, and what about Sam?
    hey, Ana, who are you?
    tell us a joke ana
    Ana recommend a film
    what do you think about that Ana
    that's so funny Ana
    good point Ana
    thanks a lot ana
    Ana and Sam, what do you think?
    Anaaa
    ok.@Ana's turn
    oi, Ana, que bom te ver
    bom dia Ana dormiu bem
    me ajuda ana
    o que acha ana
    Ana vem cá
    né Ana?
    muito obrigada Ana
    oi ana
    Ô Ana, vem cá
    bom dia Ana
    e aí ana tudo bem
    Ana você gosta de chá
    Ana gosta de chá?
    o que você acha ana
    e você, Ana?
    valeu Ana
    ana me ajuda aqui`);
  expect(addressed(calls)).toEqual(calls);
});

test("being spoken of is not being spoken to", () => {
  expect(
    addressed(
      lines(`
        what a day
        I ate a banana
        Anastasia, are you there?
        Ana is funny
        Ana said that she likes tea
        Ana said what?
        Ana and I talked yesterday
        I asked Ana yesterday
        Ana's tortoise ran away
        do you like Ana?
        what do you think of Ana?
        have you met Ana
        who is Ana?
        that's Ana
        thanks to Ana
        tell me about Ana
        I went with Sam and Ana
        Ana and Sam talked yesterday
        me fala da Ana
        Ben, Ana, and I went through it
        my friend, Ana, said so
        he wrote "hey Ana, how are you" and left
        write to ana@example.org or sam@ana.example
        see example.org/ana
        a Ana falou isso ontem
        você gosta da Ana?
        e a Ana?
        falei com Ana ontem
        Ana disse que gosta de chá`),
    ),
  ).toEqual([]);
});

test("any persona's name works: with accents, a title, a nickname or another script", () => {
  const calls = (persona, texts) => expect(addressed(texts, persona)).toEqual(texts);
  calls({ name: "João Félix" }, ["joao, vem", "@JOÃO", "oi joão félix", "@joaofelix"]);
  calls({ name: "Dr. Vega (v2.1)", nickname: "Vee" }, ["Vega, look", "hi vee", "@vega"]);
  calls({ name: "さくら" }, ["さくら、元気？", "@さくらこんにちは"]);
  calls({ name: "🦊" }, ["@🦊 hello"]);
  expect(addressed(["dr, look", "the, um, thing"], { name: "The Dr. Vega" })).toEqual([]);
});

test("a member whose name holds hers is not her", () => {
  const texts = ["Ana Paula, are you there?", "@Ana (2) hello", "hi ana paula", "Ana, meet Ana Paula"];
  expect(addressed(texts, ANA, ["Ana Paula", "Ana (2)"])).toEqual(["Ana, meet Ana Paula"]);
});

test("recall gets the question without her name", () => {
  expect(withoutHerName("@Ana, what did Sam say of bananas?", ANA)).toBe("what did Sam say of bananas?");
  expect(withoutHerName("Ana", ANA)).toBe("Ana");
});
