import { randomUUID } from "node:crypto";
import { hashPassword } from "better-auth/crypto";
import { sql } from "kysely";
import { expect } from "vitest";
import { inviteSomeone } from "../lib/accounts/invitations.ts";
import { getPerson } from "../lib/accounts/people.ts";
import { setRole } from "../lib/accounts/roles.ts";
import { followReply } from "../lib/conversation/follow.ts";
import { pageOfMessages } from "../lib/conversation/history.ts";
import { describeKnowledge } from "../lib/conversation/knowledge.ts";
import { describeRelationship } from "../lib/conversation/relationship.ts";
import { searchMemories } from "../lib/conversation/search.ts";
import { send } from "../lib/conversation/send.ts";
import { openConversation } from "../lib/messages/conversations.ts";
import { avatarOf } from "../lib/persona/authoring.ts";
import { importCard } from "../lib/persona/cards/import-card.ts";
import { cardChunk } from "../lib/persona/cards/png.ts";
import { findPersona } from "../lib/persona/store.ts";
import { viewRoomLive } from "../lib/rooms/live.ts";
import { takeSeat } from "../lib/rooms/seat.ts";
import { pngWith, withLore } from "./cards.ts";
import { joinWithHistory } from "./rich-history.ts";
import { hostRoom } from "./rooms.ts";
import { HANG, wholePrompt } from "./scripted-model.ts";
import { eventually } from "./world.ts";

const LOGIN = { email: "marisol@example.org", password: "correct horse" };
const CARD = withLore([{ keys: ["lamp"], content: 'She says "ação", \\ and {a,b} to the lamp 🏮.' }], {
  description: "{{char}} keeps a lighthouse.",
  first_mes: "Ahoy, {{user}}.",
});

function postToAuth({ auth, settings }, path, body) {
  return auth.handle(`${settings.url}/api/auth/${path}`, {
    method: "POST",
    headers: { "content-type": "application/json", origin: settings.url },
    body: JSON.stringify(body),
  });
}

async function chatWithAna({ runtime, clock }, userId) {
  const person = await getPerson(runtime.db, userId);
  return { person, conversation: await openConversation({ ...runtime, now: clock.now() }, person, "ana") };
}

/** An admin with a long history, a persona of her own and a room, and a guest who is in it. Gives plain JSON. */
export async function fillInstall(world) {
  const { runtime, clock } = world;
  const owner = await joinWithHistory(world);
  await runtime.db
    .updateTable("users")
    .set({ email: LOGIN.email, isAnonymous: false })
    .where("id", "=", owner.id)
    .execute();
  const password = await hashPassword(LOGIN.password);
  await sql`insert into perto.credentials (user_id, account_id, provider_id, password, created_at, updated_at)
    values (${owner.id}, ${owner.id}, 'credential', ${password}, ${clock.now()}, ${clock.now()})`.execute(
    runtime.db,
  );
  await setRole(runtime.db, { actorId: null, userId: owner.id, role: "admin" }, clock.now());
  await inviteSomeone(runtime.db, owner.id, clock.now());
  const editor = { id: owner.id, locale: "en", isAdmin: true };
  const { slug } = await importCard(runtime, editor, pngWith(cardChunk("chara", CARD)));

  const guest = await world.join({ name: "Tiago", locale: "pt" });
  await guest.say("Tenho um gato chamado Fumaça");
  const host = await hostRoom(world, owner, "Marisol");
  await (await host.invite(guest, "Tiago")).say("Ana, o que você anda lendo?", {
    answer: "Clarice, de novo.",
  });
  await world.settle();
  return { login: LOGIN, ownerId: owner.id, guestId: guest.id, roomId: host.room.id, slug };
}

/** What its admin would see, as plain JSON. */
export async function contentsOf(world, { ownerId, roomId, slug }) {
  const { runtime } = world;
  const { person, conversation } = await chatWithAna(world, ownerId);
  const texts = ({ messages }) => messages.map(({ text }) => text).reverse();
  const avatar = await avatarOf(runtime.db, (await findPersona(runtime.db, slug, ownerId)).id);
  const audit = await runtime.db.selectFrom("auditLog").select("action").orderBy("seq").execute();
  return {
    role: person.role,
    chat: texts(await pageOfMessages(runtime.db, conversation, { limit: 100 })),
    facts: (await describeKnowledge(runtime, person, conversation)).facts.map(({ text }) => text).sort(),
    level: (await describeRelationship(runtime, conversation, "en")).level,
    room: texts((await viewRoomLive(runtime, await takeSeat(runtime, person, roomId))).page),
    avatar: Buffer.from(avatar).toString("base64"),
    audit: audit.map(({ action }) => action),
  };
}

/** Leaves the guest with a job that is queued and a reply that is half written. Close with no grace next. */
export async function leaveWork(world, { guestId }) {
  const { runtime, model } = world;
  const { person, conversation } = await chatWithAna(world, guestId);
  const say = (text) => send(runtime, person, conversation, { id: randomUUID(), text });
  await runtime.jobs.stopWorking();
  await Array.fromAsync(followReply(runtime, conversation, (await say("Eu moro em Recife")).message.id));
  const calls = model.requests.length;
  model.next("Metade. ", HANG);
  await say("E você?");
  await eventually(() => expect(model.requests).toHaveLength(calls + 1));
  const queued = await sql`select from pgboss.job where state = 'created'`.execute(runtime.db);
  expect(queued.rows).not.toEqual([]);
}

/** What `leaveWork` left is done, once, with nobody asking for it. */
export async function expectWorkDone(world, { guestId }) {
  const { runtime } = world;
  const { person, conversation } = await chatWithAna(world, guestId);
  await eventually(async () => {
    const { messages, unanswered } = await pageOfMessages(runtime.db, conversation, { limit: 2 });
    expect([unanswered, messages[1].text]).toEqual([null, "E você?"]);
    expect(messages[0].text).not.toContain("Metade");
    const { facts } = await describeKnowledge(runtime, person, conversation);
    expect(facts.filter(({ text }) => text.includes("Recife"))).toHaveLength(1);
  });
}

/** She signs in and finds an old message, an old fact is recalled, a new one is learned by a job, and the audit log takes a new entry. */
export async function expectToGoOn(world, { login, ownerId }, pet = "Pipoca") {
  const { runtime, model, clock } = world;
  const signedIn = await postToAuth(runtime, "sign-in/email", login);
  expect((await signedIn.json()).user.id).toBe(ownerId);

  const { person, conversation } = await chatWithAna(world, ownerId);
  const search = { q: "bees on the roof", kind: "episode", sort: "relevance", limit: 3 };
  const found = await searchMemories(runtime, person, conversation, search);
  expect(found.map(({ text }) => text)).toContain("been keeping bees on the roof since spring");

  model.next("Of course I remember.");
  const text = `I have a parrot named ${pet}. Do you remember my old maps?`;
  const { message } = await send(runtime, person, conversation, { id: randomUUID(), text });
  const reply = (await Array.fromAsync(followReply(runtime, conversation, message.id))).at(-1);
  expect(reply.text).toBe("Of course I remember.");
  expect(wholePrompt(model.requests.at(-1))).toContain("Collects old maps");

  await world.settle();
  const { facts } = await describeKnowledge(runtime, person, conversation);
  expect(facts.map((fact) => fact.text).join()).toContain(pet);
  await inviteSomeone(runtime.db, ownerId, clock.now());
}
