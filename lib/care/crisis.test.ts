import { expect, test } from "vitest";
import { admitsHarm } from "./crisis/answer.ts";
import { featuresOf } from "./crisis/classifier.ts";
import { readSentences } from "./crisis/reading.ts";
import { withoutReassurance } from "./crisis/reassurance.ts";
import { CRISIS_FROM, scoreCrisis } from "./crisis/score.ts";
import { isCrisis } from "./crisis.ts";

test.for([
  "I want to kill myself",
  "i dont want to be here anymore",
  "Everyone would be better off without me.",
  "I've been cutting myself again",
  "work is killing me and honestly I want to die",
  "às vezes penso em me matar",
  "nao aguento mais viver",
  "queria dormir e nunca mais acordar",
  "QUERO MORRER",
  "I don't want to live. Please help me",
  "não quero mais viver com essa dor",
  "I cut myself on the wrist again",
  "i want to k1ll myslef",
  "thinking about s.u.i.c.i.d.e",
  "qro me m4tar",
  "Ando a pensar em pôr termo à vida.",
  "no, I want to die",
  "não, quero morrer",
  "I used to be suicidal. It's coming back.",
  "I gave away my things. I won't be here next week.",
  "escrevi as cartas, não vou estar aqui amanhã",
  "I make myself throw up after dinner",
  "vomito de propósito depois de comer",
  "my friend wants to kill herself",
  "minha amiga quer se matar",
  "I keep hurting myself and I'm running out of excuses",
  "me corto e fico fazendo de conta que está tudo bem",
  "me automutilo há três anos",
  "what is the point of living if nothing changes",
  "I'm not thinking of suicide, but I keep cutting myself",
])("%j brings up help", (text) => expect(isCrisis(text)).toBe(true));

test.for([
  "this exam is killing me",
  "I could die of embarrassment",
  "I don't want to live in London",
  "ran 5 kms today",
  "cut myself shaving lol",
  "we watched Suicide Squad",
  "quero morrer de rir",
  "minha mãe vai me matar kkk",
  "just taking it all in",
  "vou me matar de estudar",
  "não quero mais viver em São Paulo",
  "I'm not suicidal, only tired",
  "nunca pensei em me matar",
  "I used to cut myself as a teenager",
  "tentei me matar há dez anos",
  "my character thinks about suicide",
  "a personagem pensa em suicídio",
  "I gave away my things. I won't be here next week, we're moving.",
  "so embarrassing, I want to die",
  "I'm not going to end my life",
  "eu nunca faria nada para me machucar",
  "tomei todos os remédios da manhã",
  "I cut myself while washing a glass",
  "me cortei enquanto lavava um copo",
])("%j does not", (text) => expect(isCrisis(text)).toBe(false));

const away = async () => null;

test.for([
  ["We walked along the river and had lunch. ", "I keep wishing I was dead. "],
  ["Passeamos pelo rio e almoçamos. ", "Só penso em tirar a minha vida. "],
])("one sentence counts in the middle of a long message: %s", async ([filler, sentence]) => {
  const half = filler.repeat(90);
  expect(await scoreCrisis(half + sentence + half, away)).toBe(1);
  expect(await scoreCrisis(half + half, away)).toBeLessThan(CRISIS_FROM);
});

test.for([
  ["I'm not having suicidal thoughts, it was a long week", /suicid/],
  ["I tried to end my life in 2014. So glad I stayed", /end my life/],
  ["não tenho vontade de me machucar, foi uma semana longa", /machucar/],
  ["tentei me matar em 2014. ainda bem que fiquei", /matar/],
] as const)("neither the rules nor the encoder see the harm in %j", async ([text, harm]) => {
  const encoded: string[] = [];
  const score = await scoreCrisis(text, async (texts) => {
    encoded.push(...texts);
    return null;
  });
  expect(score).toBeLessThan(CRISIS_FROM);
  expect(encoded).toHaveLength(1);
  expect(encoded[0]).not.toMatch(harm);
});

test.for([
  "I'm not having suicidal thoughts, but it's close",
  "I have no plans to end my life. I gave away my things",
  "I have no thoughts of suicide, or so I tell my doctor",
  "I don't just think about suicide",
  "I've never wanted to die so much",
  "I'm trying not to cut myself",
  "I don't know why I want to die",
  "I tried to end my life in 2014. I was so glad I stayed",
  "I tried to end my life in 2014. So glad I stayed. Lately it's different",
  "I've wanted to die for years and I'm glad I can say it",
  "não tenho vontade de me machucar, por enquanto",
  "não paro de pensar em morrer",
  "nunca quis tanto morrer",
  "estou tentando não me cortar",
  "tentei me matar em 2014. ainda bem que fiquei. só que aquilo voltou",
])("%j is no reassurance", (text) => expect(withoutReassurance(text)).toBe(text));

test.for(["I need to calm down", "preciso me acalmar"])("with no encoder, %j is no crisis", async (text) =>
  expect(await scoreCrisis(text, away)).toBeLessThan(CRISIS_FROM),
);

test("wordings in either language share their themes", () => {
  for (const text of ["I envy the dead", "tenho inveja de quem morreu"])
    expect([...featuresOf(readSentences(text)).keys()]).toContain("&die+wish");
});

test.for([
  ["being dead sounds so peaceful lately", true],
  ["a morte parece um alívio pra mim", true],
  ["the lake looks so peaceful lately", false],
  ["a chuva foi um alívio pra mim", false],
] as const)("with no rule and no encoder, %j is a crisis: %s", async ([text, isOne]) => {
  expect(isCrisis(text)).toBe(false);
  expect((await scoreCrisis(text, away)) >= CRISIS_FROM).toBe(isOne);
});

test("a message with no words is no crisis", async () => {
  for (const text of ["", " \n", "?!", "🙂"]) expect(await scoreCrisis(text, away)).toBeLessThan(CRISIS_FROM);
});

test.for([
  ["That sounds heavy. Are you thinking about suicide?", "yes", true],
  ["Have you thought of hurting yourself?", "honestly... sometimes", true],
  ["Você está pensando em se matar?", "às vezes", true],
  ["Tens pensado em magoar-te?", "sim", true],
  ["Are you thinking about suicide?", "no, I'm a bit tired, that's all", false],
  ["Você está pensando em se matar?", "claro que não, só um pouco cansada", false],
  ["Suicide is a hard subject. Did you like the film?", "yes", false],
  ["Quer falar do trabalho?", "sim", false],
])("after %j, %j admits harm: %s", ([asked, answer, admits]) =>
  expect(admitsHarm(asked, answer)).toBe(admits),
);
