import * as fc from "fast-check";
import { expect, test } from "vitest";
import { findsNothing, refuse } from "../../test/scripted-model.ts";
import { useWorld } from "../../test/world.ts";
import { DAY, MINUTE } from "../config/clock.ts";
import { words } from "../i18n/words.ts";
import { toldPages } from "../memory/disclosures.ts";
import { latestThread } from "../memory/thread/store.ts";
import { latestMessages } from "../messages/log.ts";
import { readPersona } from "../persona/files.ts";
import { getStanding, weighedNear } from "../progression/store.ts";
import { describeKnowledge } from "./knowledge.ts";
import { deleteMessage, editMessage, regenerateReply } from "./revise.ts";

const world = useWorld((model) => ({ PERTO_EMBEDDING_BASE_URL: model.url, PERTO_EMBEDDING_MODEL: "words" }));

const { pages } = await readPersona("personas/ana");
const PET_STORY = pages
  .find(({ text }) => text.en.includes("tortoise"))
  .text.en.replace(/\b(pets?|dog)\b/gi, "animal");

const SAID = [
  "I live in Porto",
  "I moved to Recife",
  "I have a dog named Rex",
  "my dog died",
  "I am keeping bees",
  "I am keeping bees on the roof",
  "just kidding",
  "my interview is tomorrow",
  "tell me about volcanoes",
  "and how hot do they get?",
  "thanks, that really helps",
  "stop asking so many questions",
  "do you have any pets?",
  "I am so worried about my mortgage payments going up",
];
// None repeats the user's words, as an echo is withheld and so is not as if it had never been.
const REPLIES = [
  "What happened afterwards?",
  "You should try writing a list.",
  "What is your cat called?",
  null,
];

const exchange = fc.record({
  said: fc.constantFrom(...SAID),
  // Null is a failed reply, which leaves two messages of the user's in a row.
  reply: fc.constantFrom(...REPLIES),
  pause: fc.constantFrom(MINUTE, 2 * MINUTE, 3 * MINUTE, 5 * MINUTE, DAY),
});

function scriptModels() {
  world.model.embeds = (texts) =>
    texts.map((text) => {
      const vector = Array(32).fill(0.01);
      for (const word of words(text))
        vector[[...word].reduce((sum, letter) => sum + letter.charCodeAt(0), 0) % 32]++;
      return vector;
    });
  world.model.reflects = (call) =>
    call.kind === "facts"
      ? {
          facts: [...call.text.split("Messages:")[1].matchAll(/^(\d+)\. .*keeping (bees.*)/gm)].map(
            ([, message, what]) => ({ message, text: `Keeps ${what}`, category: "likes" }),
          ),
        }
      : findsNothing(call);
}

function answerWith({ said, reply }) {
  world.model.usually = () => [reply === null ? refuse(500) : said.includes("pets") ? PET_STORY : reply];
}

async function play(exchanges, start) {
  const goTo = (time) => world.clock.advance(time - world.clock.now().getTime());
  goTo(start);
  const user = await world.join();
  const turns = [];
  for (const each of exchanges) {
    goTo(each.at);
    answerWith(each);
    turns.push(await user.say(each.said));
  }
  return { user, turns };
}

/** With each message's id replaced by its place, and other ids left out. */
async function derivedState(user) {
  await world.settle();
  const { db } = world.runtime;
  const { conversation } = user;
  const log = (await latestMessages(db, conversation, 200)).reverse();
  const rowsOf = (table, columns) =>
    db.selectFrom(table).select(columns).where("conversationId", "=", conversation.id).execute();
  const inOrder = (rows) =>
    rows.sort(
      (a, b) => log.findIndex(({ id }) => id === a.messageId) - log.findIndex(({ id }) => id === b.messageId),
    );
  const { facts, summaries } = await user.run(describeKnowledge);
  const { related: _, ...context } = await user.context();
  const state = {
    log: log.map(({ text, withheld }) => ({ text, withheld })),
    facts: facts.filter(({ category }) => category !== "insight"),
    summaries,
    context,
    thread: (await latestThread(db, conversation)).thread,
    vectors: inOrder(await rowsOf("messageVectors", ["messageId", "passage"])),
    // Not the move, which depends on what was suggested for a reply at the time, and later replies stay.
    reactions: inOrder(await rowsOf("reactions", ["messageId", "replyId", "success"])),
    told: await toldPages(db, conversation.id),
    trust: (await weighedNear(db, conversation, "from", 0, 200)).map(({ seq: _, ...weighed }) => weighed),
    // A level, once reached, outlives the message that reached it.
    standing: { ...(await getStanding(db, conversation.id)), level: null },
    found: (await user.search({ q: "dog bees Porto Recife", kind: "episode", limit: 100 }))
      .map(({ text }) => text)
      .sort(),
  };
  return JSON.parse(
    JSON.stringify(state).replace(/[0-9a-f]{8}-[0-9a-f-]{27}/g, (id) =>
      log.findIndex((message) => message.id === id),
    ),
  );
}

/** Each does it to a chat that was played, and gives the chat that would have needed no undo. */
const UNDOS = {
  async delete({ user, turns }, exchanges, index) {
    await user.act(deleteMessage, turns[index].message.id);
    if (exchanges[index].reply) await user.act(deleteMessage, turns[index].reply.id);
    return exchanges.toSpliced(index, 1);
  },
  async edit({ user, turns }, exchanges, index, said) {
    if (`${said} ${exchanges[index].said}`.includes("pets")) return exchanges;
    await user.act(editMessage, turns[index].message.id, said);
    await user.replyTo(turns.at(-1).message.id);
    return exchanges.with(index, { ...exchanges[index], said });
  },
  async regenerate({ user, turns }, exchanges) {
    const last = { ...exchanges.at(-1), reply: "Where did that leave you?" };
    answerWith(last);
    await user.replyTo((await user.act(regenerateReply, turns.at(-1).reply.id)).id);
    return exchanges.with(-1, last);
  },
};

test.for(Object.keys(UNDOS))(
  "after %s, all that is derived is as if the message had never been sent",
  async (kind) => {
    scriptModels();
    const start = Date.parse("2027-03-10T15:00:00Z");
    const chat = fc.array(exchange, { minLength: 6, maxLength: 22, size: "max" });
    await fc.assert(
      fc.asyncProperty(
        chat,
        fc.nat(),
        fc.constantFrom(...SAID),
        fc.boolean(),
        async (drawn, place, said, isReflectedOn) => {
          let at = start;
          const exchanges = [...drawn, { said, reply: REPLIES[0], pause: MINUTE }].map((each) => {
            at += each.pause;
            return { ...each, at };
          });
          const played = await play(exchanges, start);
          if (isReflectedOn) await world.settle();
          const cleanChat = await UNDOS[kind](played, exchanges, place % drawn.length, said);
          const undone = await derivedState(played.user);
          expect(undone).toEqual(await derivedState((await play(cleanChat, start)).user));
        },
      ),
      {
        seed: 4,
        numRuns: Number(process.env.UNDO_RUNS ?? (kind === "regenerate" ? 2 : 3)),
        endOnFailure: true,
      },
    );
  },
);
