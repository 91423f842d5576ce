import { describe, expect, it } from "vitest";
import type { Locale } from "../../i18n/locale.ts";
import { statementsOf, takesBack } from "./statements.ts";

describe("statementsOf", () => {
  it.each<[string, Locale]>([
    ["do I live in Porto", "en"],
    ["where should i move", "en"],
    ["I live in Porto?", "en"],
    ["imagine I were a pilot", "en"],
    ["If I win, I'm buying a boat", "en"],
    ["I wish I had a cat", "en"],
    ["I'm an astronaut. jk", "en"],
    ["I have nine kids lol just kidding", "en"],
    ["Pretend I'm a pirate. My name is Flint.", "en"],
    ["*draws a sword* I am the king", "en"],
    ['"I live in Chelsea"', "en"],
    ["my boss thinks I live in Leeds", "en"],
    ["sera que eu moro longe", "pt"],
    ["se eu fosse rico, morava em Paris", "pt"],
    ["no meu livro eu moro em Marte", "pt"],
    ["sou milionário sqn", "pt"],
    ["Tenho dez filhos. Mentira kkk", "pt"],
    ["ela disse que eu sou médico", "pt"],
  ])("finds none in %s", (text, language) => expect(statementsOf(text, language)).toEqual([]));

  it.each<[string, Locale]>([
    ["I burnt the rice again lol", "en"],
    ["no joke, I ran 30 km", "en"],
    ["the doctor said I have asthma", "en"],
    ["I *love* sushi", "en"],
    ['my favourite film is "Up"', "en"],
    ["sorry if I'm slow, I work nights", "en"],
    ["when I was ten we left Cuba", "en"],
    ["perdi o ônibus de novo kkk", "pt"],
    ["sem brincadeira, odeio mentira", "pt"],
    ["como carne todo dia", "pt"],
    ["a minha avó chegou".normalize("NFD"), "pt"],
  ])("keeps all of %s", (text, language) => expect(statementsOf(text, language)).toEqual([text]));

  it("keeps the statement beside a question", () => {
    expect(statementsOf("My sister Noor is visiting, any ideas?", "en")).toEqual([
      "My sister Noor is visiting",
    ]);
    expect(statementsOf("moro em Natal e vc?", "pt")).toEqual(["moro em Natal"]);
  });

  it("keeps what comes after a joke or a gesture", () => {
    expect(statementsOf("I'm a spy. jk, I'm a baker", "en")).toEqual(["I'm a baker"]);
    expect(statementsOf("*hugs you* I got the job", "en")).toEqual(["I got the job"]);
  });

  it("finds none in a request, unless it is about their own", () => {
    expect(statementsOf("Tell me everything about lupus", "en")).toEqual([]);
    expect(statementsOf("Fale tudo sobre gota. Moro em Faro", "pt")).toEqual(["Moro em Faro"]);
    expect(statementsOf("recommend a toy for my cat Mia", "en")).toHaveLength(1);
  });

  it("finds none until a role-play has ended", () => {
    const opened = ["let's pretend we're spies", "I sneak in"];
    expect(statementsOf("I live in Moscow", "en", opened)).toEqual([]);
    expect(statementsOf("I live in Leeds", "en", [...opened, "ok stop the roleplay"])).toHaveLength(1);
    expect(statementsOf("na vida real moro em Faro", "pt", ["finge que sou um rei"])).toHaveLength(1);
  });
});

describe("takesBack", () => {
  it.each(["just kidding", "lol jk", "mentira kkk", "tô brincando", "era brincadeira rs"])(
    "holds for %s",
    (text) => expect(takesBack(text, "en")).toBe(true),
  );

  it.each(["lol", "no joke", "you're kidding", "mentira?", "odeio mentira", "sem brincadeira"])(
    "fails for %s",
    (text) => expect(takesBack(text, "pt")).toBe(false),
  );
});
