import { expect, test } from "vitest";
import { moveOf } from "./moves.ts";

test.for([
  ["en", "ask", "Oh, a new job. What is the team like so far?"],
  ["en", "ask", "What happened afterwards?"],
  ["en", "listen", "That sounds exhausting, and no wonder after such a week."],
  ["en", "advise", "You could ask her for ten minutes. Would that work?"],
  ["en", "advise", "Why not write to him first?"],
  ["en", "joke", "That laundry should officially be paying rent by now."],
  ["en", "story", "That reminds me of the summer I worked in a bakery and burned the bread."],
  ["en", "brief", "*smiles and puts down her cup of tea* Fair enough."],
  ["pt", "ask", "Ah, emprego novo. Como é a equipe até agora?"],
  ["pt", "listen", "Sinto muito, deve ser pesado passar por isso sozinha."],
  ["pt", "advise", "Que tal escrever para ele primeiro?"],
  ["pt", "joke", "Essa pilha de roupa já devia oficialmente pagar aluguel."],
  ["pt", "story", "Isso me lembra o verão em que trabalhei numa padaria e queimei o pão."],
  ["pt", "brief", "Faz sentido."],
])("in %s, she is seen to %s in %j, whatever was suggested", ([language, move, text]) => {
  for (const suggested of [null, "advise", "story", "brief"])
    expect(moveOf({ text, language }, suggested)).toBe(move);
});

test("a reply with the marks of no move is taken for the suggested one, if it could be that", () => {
  const reply = {
    text: "The printer has made its decision and it will not be taking any further comments.",
    language: "en",
  };
  expect(["joke", "ask", null].map((suggested) => moveOf(reply, suggested))).toEqual([
    "joke",
    "listen",
    "listen",
  ]);
});
