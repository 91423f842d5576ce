import { expect } from "vitest";
import { addFact, changeFact, forgetFact } from "../lib/conversation/facts.ts";
import { setThumb } from "../lib/conversation/feedback.ts";
import { importChat } from "../lib/conversation/import-chat.ts";
import { setTone } from "../lib/conversation/relationship.ts";
import { editMessage } from "../lib/conversation/revise.ts";
import { readPersona } from "../lib/persona/files.ts";
import { longChatFile } from "./long-chat.ts";
import { findsNothing } from "./scripted-model.ts";
import { SMALL_TALK } from "./world.ts";

export const { pages: ANAS_PAGES } = await readPersona("personas/ana");
export const OLD_CHAT = longChatFile(4, (number) =>
  number === 1 ? "I work as a nurse" : `old note ${number}`,
);
export const SUMMARY = "They keep bees on the roof and have a dog named Rex.";

/** For `useWorld`: an embedder too, so that the tables of vectors fill. */
export function withEmbedder(model) {
  model.embeds = (texts) =>
    texts.map((text) => Array.from({ length: 32 }, (_, at) => +(at === text.length % 32)));
  return { PERTO_EMBEDDING_BASE_URL: model.url, PERTO_EMBEDDING_MODEL: "scripted" };
}

function reflects(call) {
  if (!call.text.includes("keeping bees")) return findsNothing(call);
  if (call.kind === "summary") return { summary: SUMMARY };
  return {
    facts: [{ message: 1, text: "Keeps bees on the roof", category: "likes", tags: [], replaces: 0 }],
  };
}

/** Someone who has used everything, so that every table that can hold something of a person does. */
export async function joinWithHistory(world, profile = {}) {
  const chosen = { name: "Marisol", theme: "dark", replyLength: "short", consents: { analytics: true } };
  const user = await world.join({ ...chosen, ...profile });
  const fact = async (pattern) => (await user.facts()).find(({ text }) => pattern.test(text));
  world.model.reflects = reflects;
  await user.run(importChat, OLD_CHAT);
  await user.reach(3);
  await user.act(setTone, "romantic");

  const page = ANAS_PAGES.find(({ level, tags }) => level === 1 && tags.en.includes("psychology"));
  world.model.next(page.text.en);
  const told = await user.say(`What about you and your ${page.tags.en.join(", ")}?`);
  await user.act(setThumb, told.reply.id, "up");
  await user.sayAll(["thanks, that really helped", "been keeping bees on the roof since spring"]);
  await user.sayAll(["I have a dog named Rex", "I live in Porto", "My sister is called Noor"]);
  await user.sayAll(["I have a cat named Zeus", "just kidding"]);
  const [{ message }] = await user.sayAll(SMALL_TALK.en);
  await user.act(editMessage, message.id, "Clouds are underrated, I think.");

  await user.run(changeFact, (await fact(/Rex/)).id, { pinned: true });
  await user.run(changeFact, (await fact(/nurse/)).id, { pinned: true });
  await user.run(changeFact, (await fact(/Porto/)).id, { text: "Lives in Braga" });
  await user.act(forgetFact, (await fact(/Noor/)).id);
  await user.run(addFact, { text: "Collects old maps" });
  expect(await fact(/bees/)).toBeDefined();
  return user;
}
