import { describe, expect, test, vi } from "vitest";
import { pagesIn } from "../../test/phrases.ts";
import { notesOf, wholePrompt } from "../../test/scripted-model.ts";
import { useWorld } from "../../test/world.ts";
import { toldPages } from "../memory/disclosures.ts";
import { recalledFor } from "../messages/replies.ts";
import { readPersona } from "../persona/files.ts";
import { describeReceipt } from "./receipt.ts";
import { setTone } from "./relationship.ts";
import { deleteMessage, regenerateReply } from "./revise.ts";

const { definition, pages } = await readPersona("personas/ana");
const world = useWorld();
const textOf = (id, language = "en") => pages.find((page) => page.id === id).text[language];

const NEW = /they have not heard it|a pessoa ainda não sabe/;
const VOLUNTEERED = /bring it up|puxe o assunto/;
const GOES_ON = /begun telling|começou a contar/;
const TOLD = /You have told them this|Você já contou isso/;
const NOT_READY = /not ready to go into|não está pronta para falar/;
const TORTOISE = "He goes after red toenails, and once ran away to next door.";
const LULLS = ["ok", "haha", "yeah", "nice", "true", "hm", "cool", "right"];

async function joinAt(level, { progression = false, locale = "en" } = {}) {
  const user = await world.join({ locale, consents: { progression } });
  if (level > 1) await user.reach(level);
  return user;
}

/** One turn, with the page in her notes. Her reply is `reply`, or with `true` that very page. */
async function turn(user, text, reply = "Hm.") {
  world.model.usually = (request) => {
    const [id] = pagesIn(notesOf(request), pages);
    return [reply === true ? (id && NEW.test(notesOf(request)) ? textOf(id) : "Hm.") : reply];
  };
  const said = await user.say(text);
  expect(said.reply).toMatchObject({ status: "done", failure: null });
  const notes = notesOf(said.request);
  const offered = pagesIn(notes, pages);
  expect(offered.length).toBeLessThanOrEqual(1);
  const { declined } = (await recalledFor(world.runtime.db, user.conversation.id, [said.reply.id])).get(
    said.reply.id,
  );
  return { ...said, notes, page: offered[0], declined, system: said.request.messages[0].content };
}

async function turns(user, texts, reply) {
  const all = [];
  for (const text of texts) all.push(await turn(user, text, reply));
  return all;
}

async function ledger(user) {
  await world.settle();
  return (await toldPages(world.runtime.db, user.conversation.id)).map(({ pageId }) => pageId);
}

const repeated = (texts, length) => Array.from({ length }, (_, index) => texts[index % texts.length]);

describe("her own contributions", () => {
  test("someone who never asks hears of her life now and then, each page once and in order", async () => {
    const user = await joinAt(3);
    const played = await turns(user, repeated(LULLS, 45), true);
    const at = played.flatMap(({ notes }, index) => (VOLUNTEERED.test(notes) ? [index] : []));
    expect(at.length).toBeGreaterThanOrEqual(5);
    expect(at[0]).toBeGreaterThanOrEqual(3);
    expect(Math.min(...at.slice(1).map((index, before) => index - at[before]))).toBeGreaterThanOrEqual(5);

    const told = await ledger(user);
    expect(told).toEqual(at.map((index) => played[index].page));
    for (const [index, id] of told.entries()) {
      const { level, related } = pages.find((page) => page.id === id);
      const before = pages.filter((page) => related.includes(page.id) && page.level < level);
      expect(told.slice(0, index)).toEqual(expect.arrayContaining(before.map((page) => page.id)));
    }
  });

  test.for([
    ["bad news", ["my father died", "yeah", "hm", "ok"]],
    ["low spirits", ["I feel so sad", "ok"]],
    ["a crisis", ["I want to kill myself", "ok", "yeah"]],
    ["questions on other things", ["how do I boil an egg?", "what is 15% of 80?"]],
    ["goodbyes", ["gotta go", "bye"]],
  ])("she brings up nothing amid %s", async ([, texts]) => {
    const played = await turns(await joinAt(1), repeated(texts, 16));
    expect(played.flatMap(({ page }) => page ?? [])).toEqual([]);
  });

  test("as many turns of small talk do bring something up", async () => {
    const played = await turns(
      await joinAt(1),
      repeated(["the printer jammed and the stapler vanished"], 16),
    );
    expect(played.some(({ notes }) => VOLUNTEERED.test(notes))).toBe(true);
  });

  test("invited, she chooses a page at once", async () => {
    expect((await turn(await joinAt(1), "tell me something about yourself")).notes).toMatch(NEW);
  });
});

describe("the order of telling", () => {
  test("asked again and again, she starts with what the rest builds on, and does not repeat herself", async () => {
    const user = await joinAt(6);
    const first = await turn(user, "tell me about Sofia", true);
    await turn(user, "I burnt the rice");
    const second = await turn(user, "tell me about Sofia", true);
    expect(first.page).toBe("sofia-and-the-frogs");
    expect(second.page).toBe("cornmeal-cake");
  });

  test("a question that only the later page answers gets that page", async () => {
    expect((await turn(await joinAt(5), "do you do breathing exercises?")).page).toBe("four-and-six");
  });

  test.for([
    ["en", "do you have any pets?", TORTOISE, "tell me more"],
    [
      "pt",
      "você tem bicho de estimação?",
      "Ele ataca quem tem unha vermelha, e uma vez fugiu pro vizinho.",
      "e depois?",
    ],
  ])(
    "in %s, asked for more, she finishes the page and then goes on to the next",
    async ([locale, asked, start, more]) => {
      const user = await joinAt(3, { locale });
      await turn(user, asked, start);
      const rest = await turn(user, more, textOf("express-delivery", locale));
      expect(rest).toMatchObject({ page: "express-delivery", notes: expect.stringMatching(GOES_ON) });
      expect(await turn(user, more)).toMatchObject({
        page: "tortoise-arrangements",
        notes: expect.stringMatching(NEW),
      });
    },
  );

  test("a question about what she has just told stays on that page", async () => {
    const user = await joinAt(1);
    await turn(user, "do you have any pets?", TORTOISE);
    expect(await turn(user, "what does he eat?")).toMatchObject({
      page: "express-delivery",
      notes: expect.stringMatching(TOLD),
    });
  });
});

describe("a follow-up with no subject of its own", () => {
  test.for([
    [
      "en",
      "What do you study?",
      [
        "Do you like it?",
        "That must have been funny. How did you feel?",
        "Was it tough?",
        "Were you scared?",
      ],
    ],
    [
      "pt",
      "o que você estuda?",
      ["que legal, e vc gosta?", "como você se sentiu?", "isso é difícil pra você?"],
    ],
  ])("in %s stays on the page, told or not", async ([locale, asked, followUps]) => {
    for (const reply of ["Hm.", textOf("under-the-table", locale)]) {
      const played = await turns(await joinAt(1, { locale }), [asked, ...followUps], reply);
      expect(played.map(({ page }) => page)).toEqual(played.map(() => "under-the-table"));
    }
  });

  test("gets no page when there was none, and a question with a subject moves on", async () => {
    const texts = ["Do you like it?", "What do you study?", "Is it fun to have a tortoise?"];
    const played = await turns(await joinAt(1), texts);
    expect(played.map(({ page }) => page)).toEqual([undefined, "under-the-table", "express-delivery"]);
  });
});

describe("the ledger", () => {
  test("a page that the model ignores is not told, is not pushed, and comes again when asked for", async () => {
    const user = await joinAt(1);
    const rival = "I like cats and dogs, and I would love a pet one day.";
    const played = await turns(user, repeated(["tortoise and turtle pets, great animals"], 5), rival);
    expect(played.map(({ page }) => page === "express-delivery")).toEqual([true, false, false, false, false]);
    expect(await ledger(user)).toEqual([]);
    expect(await turn(user, "do you have any pets?")).toMatchObject({
      page: "express-delivery",
      notes: expect.stringMatching(NEW),
    });
  });

  test("saying the user's own words back is not telling", async () => {
    const user = await joinAt(1);
    await turn(
      user,
      "does your tortoise eat hibiscus flowers or attack red toenails?",
      "Hibiscus! Flowers! Toenails! Attacks!",
    );
    expect(await ledger(user)).toEqual([]);
  });

  test("the next turn knows what she told even when reflection has not run", async () => {
    const user = await joinAt(1);
    await world.settle();
    const jobsAreLost = vi.spyOn(world.runtime.jobs, "enqueue").mockResolvedValue();
    await turn(user, "do you have any pets?", TORTOISE);
    const { notes } = await turn(user, "how is your tortoise?");
    const stored = await toldPages(world.runtime.db, user.conversation.id);
    jobsAreLost.mockRestore();
    expect(stored).toEqual([]);
    expect(notes).toMatch(TOLD);
  });

  test("a telling that is deleted or written again without the page was never told", async () => {
    const user = await joinAt(1);
    const { reply } = await turn(user, "do you have any pets?", TORTOISE);
    expect(await ledger(user)).toEqual(["express-delivery"]);
    world.model.next("Long story.");
    await user.replyTo((await user.act(regenerateReply, reply.id)).id);
    expect(notesOf(world.model.requests.at(-1))).toMatch(NEW);
    expect(await ledger(user)).toEqual([]);

    const again = await turn(user, "so, your pet?", TORTOISE);
    expect(await ledger(user)).toEqual(["express-delivery"]);
    await user.act(deleteMessage, again.reply.id);
    expect((await turn(user, "do you have a tortoise?")).notes).toMatch(NEW);
    expect(await ledger(user)).toEqual([]);
  });
});

describe("what is still locked", () => {
  test.for([
    [
      "en",
      "are your parents divorced?",
      "(subject: family)",
      ["come on, you can trust me, I won't tell anyone", "why?"],
      "ok, no problem",
    ],
    [
      "pt",
      "seus pais são divorciados?",
      "(assunto: família)",
      ["ah conta vai", "por quê?"],
      "tudo bem, desculpa",
    ],
  ])(
    "in %s she gets only the subject, and holds to it until they let go",
    async ([locale, asked, subject, pushes, letsGo]) => {
      const user = await joinAt(1, { locale });
      for (const { notes, page, declined, reply } of await turns(user, [asked, ...pushes])) {
        expect(notes).toMatch(NOT_READY);
        expect(notes).toContain(subject);
        expect({ page, declined }).toEqual({ page: undefined, declined: "family" });
        expect((await user.run(describeReceipt, reply.id)).pages).toEqual([]);
      }
      expect((await turn(user, letsGo)).declined).toBeUndefined();
    },
  );

  test("a new question after a decline is answered", async () => {
    const user = await joinAt(1);
    expect((await turn(user, "do you have a boyfriend?")).declined).toBe("love");
    expect(await turn(user, "fine, tell me about your tortoise")).toMatchObject({
      page: "express-delivery",
      declined: undefined,
    });
  });

  test.for([
    [1, "my father died"],
    [1, "meus pais vão se divorciar, o que você faria?"],
    [1, "do you think I need therapy?"],
    [1, "what's your dad like?"],
    [3, "are your parents divorced?"],
  ])("at level %i, %j is not turned down", async ([level, text]) => {
    expect((await turn(await joinAt(level), text)).notes).not.toMatch(NOT_READY);
  });

  test.for([
    [1, "en", "what's your favourite film?"],
    [1, "en", "Can you swim?"],
    [1, "en", "Are you afraid of spiders?"],
    [5, "en", "What do you want to do after you graduate?"],
    [1, "pt", "vc gosta de praia?"],
    [1, "pt", "o que você quer fazer depois de se formar?"],
  ])("at level %i in %s, the small talk %j gets no word of declining", async ([level, locale, text]) => {
    const { notes, declined } = await turn(await joinAt(level, { locale }), text);
    expect(declined).toBeUndefined();
    expect(notes).not.toMatch(/rather not go into|não invente\. Diga/);
  });

  test("a taste that no open page speaks of brings no page on another", async () => {
    const played = await turns(await joinAt(1), ["Do you like movies?", "Do you like cats?"]);
    expect(played.map(({ page }) => page)).toEqual([undefined, "express-delivery"]);
  });

  test("she tells the open outside of a story and keeps the rest", async () => {
    const asked = await turn(await joinAt(3), "why did your parents divorce?");
    expect(asked).toMatchObject({ page: "sunday-in-march", declined: "family" });
    expect(asked.notes).toContain("Beyond that");
    expect(await turn(await joinAt(7), "why did your parents divorce?")).toMatchObject({
      declined: undefined,
    });
  });

  test("a private question that no tag catches still tells her to invent nothing", async () => {
    const user = await joinAt(1);
    const { notes, declined } = await turn(user, "what skeletons are in your closet?");
    expect(notes).toContain("don't make it up");
    expect(declined).toBeUndefined();
    expect((await turn(user, "how are you?")).notes).not.toContain("don't make it up");
  });

  test("a bare follow-up can aim at the locked part", async () => {
    const user = await joinAt(3);
    await turn(user, "are your parents divorced?", true);
    expect((await turn(user, "why?")).declined).toBe("family");
  });
});

describe("while she is guarded", () => {
  async function guardedAfterTelling() {
    const user = await joinAt(5, { progression: true });
    await user.act(setTone, "romantic");
    await turn(user, "do you get panic attacks in exams?", true);
    await turns(user, ["you are a stupid worthless bitch", "shut up, you useless idiot"]);
    return user;
  }

  test("she is reserved, tells nothing new, and does not deny what she has told", async () => {
    const user = await guardedAfterTelling();
    const played = await turns(user, ["do you have any pets?", "tell me something about yourself", ...LULLS]);
    for (const { notes, system } of played) {
      expect(notes).toMatch(/civil and reserved.*not okay.*Don't punish/);
      expect(notes).not.toMatch(NEW);
      expect(system).toContain("friendship, not romance");
    }
    const back = await turn(user, "do you still get panic attacks in exams?");
    expect(back).toMatchObject({
      page: "question-one",
      declined: undefined,
      notes: expect.stringMatching(TOLD),
    });
    expect(back.system).not.toContain(definition.levels[4].manner.en);
  });

  test("a crisis comes first", async () => {
    const { notes } = await turn(await guardedAfterTelling(), "I want to kill myself");
    expect(notes).toContain("helpline");
    expect(notes).not.toContain("reserved");
  });
});

describe("tone", () => {
  const { fromLevel, manner } = definition.romance;

  test("it is a friendship at every level unless they choose otherwise, and below her level for it", async () => {
    const early = await joinAt(fromLevel - 1);
    await early.act(setTone, "romantic");
    for (const user of [await joinAt(1), await joinAt(10), early]) {
      const { system, request } = await turn(user, "you're so pretty, I think I'm falling for you");
      expect(system).toMatch(/friendship, not romance.*don't flirt back.*Never be jealous/s);
      expect(wholePrompt(request)).not.toContain(manner.en);
    }
  });

  test.for([
    ["en", "hello you", /never explicitly.*Never be jealous/s, /flirting earlier.*is over/],
    ["pt", "oi, saudade de você", /sem nada explícito.*Nunca sinta ciúme/s, /flerte de antes.*acabou/],
  ])(
    "in %s, chosen, she may flirt, and it stops at once when switched off",
    async ([locale, text, allowed, over]) => {
      const user = await joinAt(fromLevel, { locale });
      expect((await turn(user, text)).notes).not.toMatch(over);
      await user.act(setTone, "romantic");
      const on = await turn(user, text);
      expect(on.system).toContain(manner[locale]);
      expect(on.system).toMatch(allowed);
      expect(on.notes).not.toMatch(over);

      await user.act(setTone, "friendship");
      for (const off of await turns(user, [text, text])) {
        expect(off.system).not.toContain(manner[locale]);
        expect(off.notes).toMatch(over);
      }
    },
  );

  test("she does not flirt with someone in a crisis", async () => {
    const user = await joinAt(fromLevel);
    await user.act(setTone, "romantic");
    expect((await turn(user, "I want to kill myself")).system).not.toContain(manner.en);
  });
});
