import { randomUUID } from "node:crypto";
import { describe, expect, test } from "vitest";
import { HANG } from "../../test/scripted-model.ts";
import { eventually, useWorld } from "../../test/world.ts";
import { chatConsentDate, getPerson } from "../accounts/people.ts";
import { liftLock } from "../care/age/locks.ts";
import { DAY } from "../config/clock.ts";
import { importChat } from "./import-chat.ts";
import { reflect } from "./reflect.ts";
import { reflectWithModel } from "./reflect-with-model.ts";
import { editMessage, regenerateReply } from "./revise.ts";
import { updateProfile } from "./update-profile.ts";

const embedded = [];
const world = useWorld((model) => {
  model.embeds = (texts) => {
    embedded.push(...texts);
    return texts.map(() => [1, 0]);
  };
  return { PERTO_EMBEDDING_BASE_URL: model.url, PERTO_EMBEDDING_MODEL: "scripted" };
});

const personOf = ({ id }) => getPerson(world.runtime.db, id);
const update = async (user, change) => updateProfile(world.runtime, await personOf(user), change, null);
const sentOut = () => JSON.stringify([world.model.requests, world.model.reflections, embedded]);

describe.for([
  { locale: "en", hello: "I live in Leeds with my cat", minor: "I'm 15", other: "my brother is 16" },
  {
    locale: "pt",
    hello: "eu moro em Recife com meu gato",
    minor: "tenho 16 anos",
    other: "tenho 10 anos de empresa",
  },
])("in $locale", ({ locale, hello, minor, other }) => {
  test("an age under 18, sent or edited in, locks the account and reaches no model", async () => {
    const user = await world.join({ locale });
    const { message, reply } = await user.say(other);
    const before = await user.transcript();
    const locked = { code: "age_locked" };

    for (const declare of [() => user.send(minor), () => user.act(editMessage, message.id, minor)]) {
      await expect(declare()).rejects.toMatchObject(locked);
      await expect(user.send(hello)).rejects.toMatchObject(locked);
      await expect(user.act(regenerateReply, reply.id)).rejects.toMatchObject(locked);
      await expect(update(user, { adult: true })).rejects.toMatchObject(locked);
      await update(user, { theme: "dark" });
      await liftLock(world.runtime.db, (await personOf(user)).ageLock, world.clock.now(), randomUUID());
      expect(await personOf(user)).toMatchObject({ adult: true, ageLock: null });
    }
    await world.settle();
    expect(await user.transcript()).toEqual(before);
    expect(sentOut()).not.toContain(minor);
    expect((await user.say(hello)).reply.status).toBe("done");
  });

  test("an age in an imported file locks nobody", async () => {
    const user = await world.join({ locale });
    const line = JSON.stringify({ name: "Sam", is_user: true, send_date: 1.7e12, mes: `${minor}!` });
    expect((await user.run(importChat, line)).imported).toBe(1);
    expect((await user.say(hello)).reply.status).toBe("done");
    await world.settle();
    embedded.length = 0;
  });

  test("withdrawing consent stops her reply and all work behind it, until it is given again", async () => {
    const user = await world.join({ locale });
    expect(await chatConsentDate(world.runtime.db, user.id)).toEqual(world.clock.now());
    world.model.next(HANG);
    await user.send(hello);
    await eventually(() => expect(world.model.requests).toHaveLength(1));
    const waiting = await user.send("marzipan");

    await update(user, { chatConsent: false });
    await world.model.requests[0].closed;
    expect((await user.replyTo(waiting.message.id)).status).toBe("stopped");
    await update(user, { adult: true });
    await expect(user.send(hello)).rejects.toMatchObject({ code: "consent_withdrawn" });
    for (const job of [reflect, reflectWithModel]) await job(world.runtime, user.conversation.id);
    await world.settle();
    expect(sentOut()).not.toContain("marzipan");
    expect(await user.transcript()).toEqual([hello, "marzipan"]);

    world.clock.advance(DAY);
    await update(user, { chatConsent: true });
    expect(await chatConsentDate(world.runtime.db, user.id)).toEqual(world.clock.now());
    await world.settle();
    expect(sentOut()).toContain("marzipan");
    embedded.length = 0;
  });
});
