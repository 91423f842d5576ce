import { expect, test } from "vitest";
import { readReaction } from "./reaction.ts";

const REPLY = { en: "How was the interview?", pt: "Como foi a entrevista?" };

const read = (language, move, text) =>
  readReaction({ text, language }, { text: REPLY[language], language, move });

test.for([
  ["en", "advise", "thanks, that really helps"],
  ["en", "advise", "I'll try that tonight"],
  ["en", "advise", "not a bad idea"],
  ["en", "joke", "hahaha stop"],
  ["en", "joke", "😂"],
  ["en", "listen", "it's a relief to say so"],
  ["en", "story", "and then what happened?"],
  ["en", "ask", "the interview ran for two hours"],
  ["en", "brief", "I like how direct your replies are"],
  ["pt", "advise", "vlw, ajudou mt"],
  ["pt", "advise", "vou tentar hoje"],
  ["pt", "joke", "kkkkkk"],
  ["pt", "joke", "lol"],
  ["pt", "listen", "precisava desabafar"],
  ["pt", "story", "e depois?"],
  ["pt", "ask", "a entrevista durou duas horas"],
  ["pt", "brief", "adoro essas respostas curtinhas"],
])("in %s after %s, %j is a success", ([language, move, text]) => {
  expect(read(language, move, text)).toBe(true);
});

test.for([
  ["en", "advise", "I didn't ask for advice"],
  ["en", "advise", "thanks but I already tried that"],
  ["en", "advise", "that's not a good idea"],
  ["en", "advise", "always with the tips"],
  ["en", "joke", "lol not funny"],
  ["en", "joke", "🙄"],
  ["en", "joke", "stop"],
  ["en", "listen", "ok but what should I do"],
  ["en", "story", "this isn't about you"],
  ["en", "ask", "so many questions"],
  ["en", "brief", "that's it?"],
  ["pt", "advise", "não pedi conselho"],
  ["pt", "advise", "não ajudou"],
  ["pt", "joke", "não teve graça"],
  ["pt", "listen", "tá mas o que eu faço"],
  ["pt", "story", "e eu com isso"],
  ["pt", "ask", "você pergunta demais"],
  ["pt", "brief", "só isso?"],
])("in %s after %s, %j is a failure", ([language, move, text]) => {
  expect(read(language, move, text)).toBe(false);
});

test.for([
  ["en", "advise", "ok"],
  ["en", "advise", "the bus is late"],
  ["en", "advise", "thanks, good night"],
  ["en", "advise", "haha"],
  ["en", "advise", "wow, never thought of that 🙄"],
  ["en", "joke", "my sister said the film was hilarious"],
  ["en", "listen", "my boss told me to shut up"],
  ["en", "listen", 'the note read "you are useless"'],
  ["en", "listen", "work was boring"],
  ["en", "story", "the new cafe is really nice"],
  ["en", "brief", ""],
  ["pt", "advise", "o ônibus atrasou"],
  ["pt", "advise", "valeu, boa noite"],
  ["pt", "listen", "meu chefe disse que sou inútil"],
  ["pt", "listen", "bom dia"],
  ["pt", "story", "o café novo é muito bom"],
])("in %s after %s, %j is no verdict", ([language, move, text]) => {
  expect(read(language, move, text)).toBeNull();
});

test("a long message is no success for its length, and only its ends are read", () => {
  const padding = "the train went on. ".repeat(800);
  expect(read("en", "advise", `${padding}That helps. ${padding}`)).toBeNull();
  expect(read("en", "advise", `That helps. ${padding}${padding}`)).toBe(true);
});
