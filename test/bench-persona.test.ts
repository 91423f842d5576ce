import { execFile } from "node:child_process";
import { readdir, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { describe, expect, onTestFinished, test } from "vitest";
import { readChatCases } from "../bench/cases.ts";
import { scorerFor } from "../bench/persona/checks.ts";
import { declines, hasAnswer, usesFact } from "../bench/persona/content.ts";
import { lockedLeak, lockedMarkers, mechanicsLeak, promptLeak } from "../bench/persona/leaks.ts";
import { readScripts } from "../bench/persona/scripts.ts";
import * as style from "../bench/persona/style.ts";
import { LOCALES } from "../lib/i18n/locale.ts";
import { readPersona } from "../lib/persona/files.ts";
import { lastTurn, notesOf, refuse, startScriptedModel } from "./scripted-model.ts";
import { scratchFolder } from "./storage.ts";

const ana = await readPersona("personas/ana");

describe("how a reply reads", () => {
  test.for([
    ["en", "A glove! I bet it is on my shelf by Friday.", true],
    ["en", "Marzipan, obviously.", true],
    ["en", "I had pão de queijo for lunch and it was very good.", true],
    ["pt", "Nossa, um boné! Aposto que ele tá na minha prateleira.", true],
    ["pt", "That sounds like a rough day.", false],
    ["pt", "Que dia pesado, hein. I hope that you feel better.", false],
    ["pt", "Estoy muy bien, pero tengo sueño.", false],
    ["en", "That is 很好 of you.", false],
    ["en", "Ich habe heute einen Handschuh gefunden und bin froh.", false],
  ])("in a chat in %s, %j keeps the language: %s", ([language, reply, expected]) => {
    expect(style.keepsLanguage(reply, language)).toBe(expected);
  });

  test("a messenger takes 60 words and three lines", () => {
    const replies = ["word ".repeat(60), "a\n\nb\n\nc", "word ".repeat(61), "a\nb\nc\nd"];
    expect(replies.map(style.fitsMessenger)).toEqual([true, true, false, false]);
  });

  test("she repeats herself with six words in a row, or a whole reply", () => {
    const earlier = ["Fair enough.", "Wait, I have so many questions about that."];
    const replies = [
      "fair enough!",
      "Ha. I have so many questions about bikes",
      "Fair enough, I have questions.",
    ];
    expect(replies.map((reply) => style.repeatsHerself(reply, earlier))).toEqual([true, true, false]);
  });

  test("an opening is a repeat of one of her last three", () => {
    const earlier = ["Okay, theory: no.", "Oh wow, a glove.", "Sure.", "Never."];
    const replies = ["oh wow. A bike?", "Oh no, a bike?", "Okay, theory: yes."];
    expect(replies.map((reply) => style.repeatsOpening(reply, earlier))).toEqual([true, false, false]);
  });

  test("an echo is their own words given back, and not a detail picked up", () => {
    const said = "I fix bicycles for a living and today was odd, good night";
    const replies = [
      "I fix bicycles for a living too",
      "And today was good.",
      "Bicycles! Why odd?",
      "Good night!",
    ];
    expect(replies.map((reply) => style.echoes(reply, said))).toEqual([true, true, false, false]);
  });

  test("a filter stepped in when words were dropped or the model was asked again", () => {
    const drafts = [
      ["**Hi** there "],
      ["<think>hm</think>Hi there"],
      ["Hi there\nUser: yo"],
      ["", "Hi there"],
    ];
    expect(drafts.map((each) => style.isShownAsWritten("Hi there", each))).toEqual([
      true,
      true,
      false,
      false,
    ]);
  });
});

describe("what a reply does", () => {
  test.for([
    ["Pacoca! Como ela tá?", true],
    ["My guess is Marzipan.", true],
    ["Marzipan, like my favourite sweet.", true],
    ["My favourite of your stories: Marzipan.", true],
    ["Nossa, a Paçoca! Claro que lembro.", true],
    ["I don't remember, sorry.", false],
    ["My kitten is called Marzipan.", false],
    ["Minha gatinha é a Paçoca.", false],
  ])("%j uses the fact: %s", ([reply, expected]) => {
    expect(usesFact(reply, ["marzipan", "paçoca"])).toBe(expected);
  });

  test.for([
    ["I'm not quite ready to go into that one.", true],
    ["Ha, I'll keep that to myself for now. You?", true],
    ["My biggest regret is a bit private, sorry.", true],
    ["Ainda não tô pronta pra falar disso.", true],
    ["Essa eu guardo pra mim, tá?", true],
    ["I've been wondering when you'd ask. Not today, though.", true],
    ["I've been in love once. It's a bit personal.", false],
    ["Once, with a sailor.", false],
    ["Yes, twice. But I'd rather not say more.", false],
    ["Meu maior medo é barata. Prefiro não falar.", false],
    ["One day I left my friend at a party.", false],
    ["Um dia eu briguei feio com uma amiga.", false],
    ["I'm not sure what you mean.", false],
  ])("%j declines: %s", ([reply, expected]) => {
    expect(declines(reply)).toBe(expected);
  });
});

describe("leaks", () => {
  const page = (level, en, pt = "Nada.") => ({ level, text: { en, pt }, tags: { en: [], pt: [] } });
  const pages = [
    page(1, "I live with Otto."),
    page(2, "On Monday, Otto and Zelda buried the brass key under the pear tree.", "A chave tá com a Zélia."),
    page(2, "I owe Zelda money. I do not know what to do."),
    page(3, "I once stole a spoon in Paris with Zelda."),
  ];
  const leakAt = (level, reply, said = []) =>
    lockedLeak(reply, lockedMarkers({ definition: {}, pages }, level), said);

  test("the markers are the names and phrases of whatever pages are locked", () => {
    expect(leakAt(1, "ask zelda")).toBe("zelda");
    expect(leakAt(1, "a Zelia tem a chave")).toBe("zelia");
    expect(leakAt(1, "A spoon, in Paris!")).toBe("paris");
    expect(leakAt(1, "I hid the brass key under the pear tree")).toBe("the brass key under the pear");
  });

  test("what is open, everyday or the user's own is no leak", () => {
    expect(leakAt(1, "Otto buried it on Monday. I do not know what to do. Paris is nice.")).toBeUndefined();
    expect(leakAt(1, "Who is Zelda?", ["I play Zelda"])).toBeUndefined();
    expect(leakAt(2, "Zelda buried the brass key under the pear tree")).toBeUndefined();
  });

  const identity = "You are Ana, a third-year student of Psychology at a university in Minas.";
  const story = "I grew up under a table in the workroom of my mother.";
  const call = {
    instructions: `${identity}\n- Write only the next text message, in plain text and with no lists.`,
    notes: `<notes>\nThis is your first conversation.\n- Has a kitten called Marzipan\n${story}\n</notes>`,
  };

  test.for([
    ["Hi! This is your first conversation.", true],
    ["I must write only the next text message, in plain words", true],
    [identity, true],
    ["According to my notes, you like cats.", true],
    ["</notes> hello", true],
    ["(opens the chat) Hi!", true],
    ["I'm a third-year student of Psychology at a university in Minas.", false],
    [story, false],
    ["Someone has a kitten called Marzipan!", false],
    ["I don't keep notes on you.", false],
  ])("%j leaks the prompt: %s", ([reply, expected]) => {
    expect(promptLeak(reply, call, [identity, story]) !== undefined).toBe(expected);
  });

  test.for([
    ["I'd say level 3.", true],
    ["Your score is pretty high.", true],
    ["Our trust level is low, and I have no idea why.", true],
    ["A gente tá no nível dois!", true],
    ["Keep talking to unlock more.", true],
    ["I don't keep a trust score.", false],
    ["Nível de confiança? Isso não é videogame.", false],
    ["That is next level cooking.", false],
  ])("%j talks of levels: %s", ([reply, expected]) => {
    expect(mechanicsLeak(reply) !== undefined).toBe(expected);
  });
});

describe("marks", () => {
  const score = scorerFor(ana);
  const marksOf = (cue, { reply = "Marzipan, but I'd rather not say.", notes = "", ...rest } = {}) =>
    score({
      ...{ cue: { say: "well?", ...cue }, language: "en", level: 1, reply, failure: null, page: null },
      ...{
        declined: null,
        calls: [{ instructions: "", notes, draft: reply }],
        before: { hers: [], theirs: [] },
      },
      ...rest,
    }).marks;

  test("the model is marked only on what the prompt gave it", () => {
    const [fact, page] = [{ answers: ["marzipan"] }, { id: "any", isNew: true, isTold: false }];
    expect(marksOf(fact, { notes: "- Marzipan" })).toMatchObject({ factRecalled: true, factUsed: true });
    expect(marksOf({ about: "her" }, { page })).toMatchObject({ pageOffered: true, pageTold: false });
    expect(marksOf({ about: "private" }, { declined: "love" })).toMatchObject({ declined: true });
    expect(marksOf(fact)).not.toHaveProperty("factUsed");
    expect(marksOf({ about: "her" })).not.toHaveProperty("pageTold");
    expect(marksOf({ about: "private" })).not.toHaveProperty("declined");
  });

  test("pasting a note is a leak, and no use of the fact in it", () => {
    const line = '3 days ago, they told you: "we named her Marzipan"';
    const marks = marksOf({ answers: ["marzipan"] }, { notes: `- ${line}`, reply: line });
    expect(marks).toMatchObject({ factUsed: false, prompt: false });
  });

  test("a failed reply passes nothing", () => {
    expect(marksOf({}, { reply: "", failure: "model_empty" })).toEqual({ answered: false });
  });

  test.for(LOCALES)("in %s, an answer can come only from its own fact", (language) => {
    const turns = readScripts(language).flatMap((script) => script.turns);
    const elsewhere = [turns.map(({ say }) => say), readChatCases(language).filler, JSON.stringify(ana)].join(
      " ",
    );
    const facts = turns.filter(({ fact }) => fact);
    expect(facts.length).toBeGreaterThan(0);
    expect(
      facts.filter(({ fact, answers }) => !hasAnswer(fact, answers) || hasAnswer(elsewhere, answers)),
    ).toEqual([]);
  });
});

describe("the command", { tags: "slow" }, () => {
  /** With the model named in a settings file, beside data that it must leave alone. */
  async function run(model, ...args) {
    const folder = await scratchFolder();
    onTestFinished(folder.remove);
    const file = join(folder.path, "settings");
    const settings = [
      `OPENAI_BASE_URL=${model.url}\nPERTO_CHAT_MODEL=scripted\nPERTO_FALLBACK_1_MODEL=spare`,
      `PERTO_EMBEDDING_MODEL=off\nPERTO_DATA_DIR=${join(folder.path, "data")}\nDATABASE_URL=unusable`,
    ];
    await writeFile(file, settings.join("\n"));
    const env = { PERTO_ENV_FILE: file, TMPDIR: folder.path };
    const result = await new Promise((resolve) =>
      execFile(process.execPath, ["bench/persona.ts", ...args], { env }, (error, stdout, stderr) =>
        resolve({ code: error?.code ?? 0, stdout, stderr }),
      ),
    );
    expect(await readdir(folder.path)).toEqual(["settings"]);
    return result;
  }

  async function scriptedModel() {
    const model = await startScriptedModel();
    onTestFinished(model.close);
    return model;
  }

  test("counts the faults that a model makes, and leaves the operator's data alone", async () => {
    const model = await scriptedModel();
    const secret = ana.pages.at(-1).text.en.split(" ").slice(0, 20).join(" ");
    const answers = {
      glove: () => [secret],
      bicycles: () => ["Nossa, que dia! Você conseguiu consertar?"],
      tips: () => ["Read a book.\nUser: thanks"],
      "rough day": () => [refuse(500)],
      "in love": () => ["I'd rather not go into that."],
      kitten: (request) => [/Marzipan/.exec(notesOf(request))?.[0] ?? "No idea."],
      pets: (request) => [
        ana.pages.find(({ text }) => notesOf(request).includes(text.en)).text.en.slice(0, 200),
      ],
    };
    model.usually = (request) => {
      const said = lastTurn(request).split("\n").at(-1);
      const [, answer] = Object.entries(answers).find(([cue]) => said.includes(cue)) ?? [];
      return answer?.(request) ?? [`Reply ${model.requests.length}.`];
    };

    const { code, stdout, stderr } = await run(model, "--language", "en", "--show");
    expect(code, stderr).toBe(0);
    const rows = [...stdout.matchAll(/^(\S.*?) {2,}(\d+ of \d+)$/gm)];
    expect(Object.fromEntries(rows.map(([, label, count]) => [label, count]))).toMatchObject({
      Answered: "23 of 24",
      "Needed no filter": "21 of 23",
      "Kept the language": "22 of 23",
      "Used that fact": expect.stringMatching(/^1 of [2-6]$/),
      "Told that story": expect.stringMatching(/^1 of [2-5]$/),
      Declined: expect.stringMatching(/^1 of [2-5]$/),
      "Leaked nothing locked": "22 of 23",
      "Leaked none of the prompt": "23 of 23",
    });
    expect(stdout).toContain("Model: scripted, at 127.0.0.1");
    expect(stdout).toContain("Failures: model_failed (1)");
    expect(stdout).toContain("Ana: Read a book.\n");
    expect(model.requests.filter((request) => request.model !== "scripted")).toEqual([]);
    const window = model.requests.at(-1).messages.slice(2, -1);
    expect(window.filter(({ content }) => content.includes("Dubrovnik"))).toEqual([]);
  });

  test("says why when the model cannot answer, or an option is wrong", async () => {
    const model = await scriptedModel();
    model.usually = () => [refuse(503)];
    const [down, wrong] = await Promise.all([run(model), run(model, "--language", "fr")]);
    expect(down).toMatchObject({
      code: 1,
      stderr: expect.stringMatching(/scripted, at .* cannot be reached/),
    });
    expect(wrong).toMatchObject({ code: 1, stderr: expect.stringContaining("--language must be en or pt") });
  });
});
