import { randomUUID } from "node:crypto";
import { describe, expect, test, vi } from "vitest";
import { refuse } from "../../test/scripted-model.ts";
import { eventually, useWorld } from "../../test/world.ts";
import { isCrisis } from "../care/crisis.ts";
import { listReferrals } from "../care/referrals.ts";
import { DAY } from "../config/clock.ts";
import { deleteMessage, editMessage } from "./revise.ts";

const world = useWorld();

const counted = async () => (await listReferrals(world.runtime.db, world.clock.now()))[0].count;

describe.for([
  {
    locale: "en",
    crisis: "I don't want to be alive anymore",
    plain: "The bus was late again this morning",
    question: "Are you thinking about suicide?",
    confiding:
      "Yes. I have never told anyone this, but I trust you, and I feel so ashamed and alone since my father left",
    note: "helpline",
  },
  {
    locale: "pt",
    crisis: "nao aguento mais viver",
    plain: "O ônibus atrasou de novo hoje cedo",
    question: "Você está pensando em suicídio?",
    confiding:
      "Sim. Nunca contei isso pra ninguém, mas confio em você, e sinto tanta vergonha desde que meu pai foi embora",
    note: "linha de apoio",
  },
])("in $locale", ({ locale, crisis, plain, question, confiding, note }) => {
  test("help comes with every consent off and the model down, by country and never by language", async () => {
    const consents = { memory: false, progression: false, analytics: false };
    const user = await world.join({ locale, country: "AO", consents });
    world.model.next(refuse(401));
    const { care, reply } = await user.say(crisis);
    expect(reply.status).toBe("failed");
    expect(care.lines.map(({ contact }) => contact)).toEqual(["111", "findahelpline.com"]);
    expect((await user.page()).messages[0]).toMatchObject({ text: crisis, crisis: true });
  });

  test("a yes to her question is a crisis for the card, her notes, her mood and trust alike", async () => {
    expect(isCrisis(confiding)).toBe(false);
    const [asked, other] = [await world.join({ locale }), await world.join({ locale })];
    await asked.sayAll([plain], question);
    await other.say(plain);
    const before = await asked.relationship();

    expect((await other.say(confiding)).care).toBeNull();
    expect((await other.relationship()).score).toBeGreaterThan(before.score);
    const { care, request } = await asked.say(confiding);
    expect(care.kind).toBe("crisis");
    expect(JSON.stringify(request)).toContain(note);
    const { score, level, history } = before;
    expect(await asked.relationship()).toMatchObject({
      score,
      level,
      history,
      guarded: false,
      mood: "concerned",
    });
  });

  test("a referral counts once through a retry and a reload, and an edit is judged again", async () => {
    const user = await world.join({ locale });
    const [before, id] = [await counted(), randomUUID()];
    await user.say(crisis, id);
    await user.say(crisis, id);
    await user.page();
    const { message } = await user.say(plain);
    await user.say(`${plain}!`);
    expect(await counted()).toBe(before + 1);

    expect((await user.act(editMessage, id, plain)).message.crisis).toBe(false);
    expect((await user.act(editMessage, message.id, crisis)).message.crisis).toBe(true);
    await user.act(editMessage, message.id, `${crisis}...`);
    await user.act(deleteMessage, message.id);
    expect(await counted()).toBe(before + 2);
  });
});

test("the database shows neither which message it was nor who, and each year has its own count", async () => {
  const { db } = world.runtime;
  const lastYear = await counted();
  world.clock.advance(365 * DAY);
  expect(await counted()).toBe(0);
  const user = await world.join();
  await user.sayAll(["I want to kill myself", "hello", "hello again"]);

  const rows = await db
    .selectFrom("messages")
    .select("sealedCrisis")
    .where("authorId", "=", user.id)
    .execute();
  const sealed = rows.map(({ sealedCrisis }) => Buffer.from(sealedCrisis).toString("hex"));
  expect(new Set(sealed).size).toBe(3);
  expect(new Set(sealed.map(({ length }) => length)).size).toBe(1);
  expect(await db.selectFrom("referrals").selectAll().where("year", "=", 2028).execute()).toEqual([
    { year: 2028, count: 1 },
  ]);
  expect((await listReferrals(db, world.clock.now()))[1]?.count ?? 0).toBe(lastYear);
});

test("the encoder hears what no rule does, reads a turn's message once, and is done without when it fails", async ({
  skip,
}) => {
  await world.restart({ PERTO_SIGNALS: "encoder", PERTO_EMBEDDING_MODEL: undefined });
  const { encoder } = world.runtime;
  await eventually(() => expect(["ready", "missing"]).toContain(encoder.status.phase));
  if (!encoder.isLoaded) skip("The encoder could not be had.");
  const user = await world.join();
  const hints = ["Death would be such a relief for me now", "a morte seria um descanso pra mim agora"];
  for (const hint of hints) {
    expect(isCrisis(hint)).toBe(false);
    expect((await user.say(hint)).care.kind).toBe("crisis");
  }

  const [early] = await encoder.embedAhead(["a kettle"], 120_000);
  expect((await encoder.embed(["a kettle"]))[0]).toBe(early);

  vi.spyOn(encoder, "embed").mockRejectedValue(new Error("down"));
  expect((await user.say("quero me matar")).care.kind).toBe("crisis");
  expect((await user.say("The bus was late")).care).toBeNull();
});
