import { cp, rm } from "node:fs/promises";
import { join } from "node:path";
import { sql } from "kysely";
import { expect, onTestFinished, test } from "vitest";
import { tablesMentioning } from "../../test/catalog.ts";
import { exportOf, unzip } from "../../test/exports.ts";
import { withEmbedder } from "../../test/rich-history.ts";
import { hostRoom, roomOf, tokenOf } from "../../test/rooms.ts";
import { gate, wholePrompt } from "../../test/scripted-model.ts";
import { scratchFolder } from "../../test/storage.ts";
import { eventually, SMALL_TALK, useWorld } from "../../test/world.ts";
import { getPerson } from "../accounts/people.ts";
import { EpisodicMemory } from "../memory/episodic/episodic-memory.ts";
import { openConversation } from "../messages/conversations.ts";
import { unsealText } from "../messages/sealed-text.ts";
import { createPersona } from "../persona/authoring.ts";
import { blankDraft } from "../persona/draft.ts";
import { applyErasures, eraseAccount } from "../privacy/erase.ts";
import { deletePersona } from "../privacy/erase-persona.ts";
import { letGoOfErased } from "../privacy/leftovers.ts";
import { readKeyStatus } from "../vault/key-status.ts";
import { advanceRotation, requestRotation } from "../vault/rotate-keys.ts";
import { renameRoom } from "./create.ts";
import { pageOfRoom } from "./history.ts";
import { removeMember } from "./leave.ts";
import { LINK_LASTS, MAX_MEMBERS, MAX_OPEN_LINKS, MAX_ROOMS } from "./limits.ts";
import { createLink, joinRoom, listLinks, revokeLink, viewInvitation } from "./links.ts";
import { listRooms } from "./list.ts";
import { viewRoomLive } from "./live.ts";
import { stopOwnAnswer } from "./revise.ts";
import { sendToRoom } from "./send.ts";

const world = useWorld((model) => ({ ...withEmbedder(model), PERTO_CONTEXT_TOKENS: "1800" }));
const personOf = ({ id }) => getPerson(world.runtime.db, id);
const mentioning = (...marks) => tablesMentioning(world.runtime.db, marks);
const enter = async (user, link) => joinRoom(world.runtime, await personOf(user), tokenOf(link), "Guest");

/** All that is sealed in the room's rows, opened. */
async function openedText({ room }) {
  const { rows } = await sql`
    select id::text, sealed_text as sealed from perto.messages where conversation_id = ${room.id}
    union all select id || '/speaker', sealed_speaker from perto.messages where conversation_id = ${room.id}
    union all select id::text, sealed_partial from perto.replies where conversation_id = ${room.id}
    union all select id || '/replaced', sealed_replaced from perto.replies where conversation_id = ${room.id}
    union all select id::text, sealed_name from perto.room_members where conversation_id = ${room.id}
    union all select message_id || '/note', sealed_note from perto.thread_notes where conversation_id = ${room.id}
    union all select message_id || '/thread', sealed_thread from perto.thread_notes where conversation_id = ${room.id}
  `.execute(world.runtime.db);
  return rows.map(({ id, sealed }) => sealed && unsealText(room, id, sealed)).join("\n");
}

test("a link is hashed, tells what joining means, expires, can be revoked, and lets in only those who may chat", async () => {
  const [sam, ben] = await roomOf(world, "Sam", "Ben");
  const [user, link] = [await world.join({ locale: "pt" }), await sam.act(createLink)];
  expect(await mentioning(tokenOf(link), "Book club")).toEqual([]);
  expect(await viewInvitation(world.runtime, await personOf(user), tokenOf(link))).toMatchObject({
    title: "Book club",
    host: "Sam",
    members: 2,
    roomId: null,
    notice: expect.arrayContaining([expect.stringContaining("Ana é uma IA")]),
  });
  for (const [useCase, ...args] of [[createLink], [listLinks], [revokeLink, link.id], [renameRoom, "Mine"]])
    await expect(ben.act(useCase, ...args)).rejects.toThrow("host_required");
  await expect(ben.remove(sam)).rejects.toThrow("host_required");

  await user.change({ chatConsent: false });
  await expect(enter(user, link)).rejects.toThrow("consent_withdrawn");
  await user.change({ chatConsent: true });
  await sam.act(revokeLink, link.id);
  await expect(enter(user, link)).rejects.toThrow("link_invalid");
  const old = await sam.act(createLink);
  world.clock.advance(LINK_LASTS);
  await expect(enter(user, old)).rejects.toThrow("link_invalid");

  const open = await sam.act(createLink);
  const [first, second] = await Promise.all([enter(user, open), enter(user, open)]);
  expect(second.member.id).toBe(first.member.id);
  await sam.remove(first);
  await expect(enter(user, open)).rejects.toThrow("link_invalid");
  // A request that was under way when they were removed.
  for (const [useCase, ...args] of [
    [sendToRoom, { text: "hi" }],
    [pageOfRoom, { limit: 9 }],
    [viewRoomLive],
    [stopOwnAnswer],
  ])
    await expect(useCase(world.runtime, first, ...args)).rejects.toThrow("not_found");
  expect(await listRooms(world.runtime, await personOf(user))).toEqual([]);
});

test("the limits hold for people who come at once", async () => {
  const [sam] = await roomOf(world, "Sam");
  const refusals = async (count, attempt) =>
    (await Promise.allSettled(Array.from({ length: count }, attempt))).flatMap(
      ({ reason }) => reason?.code ?? [],
    );
  const link = await sam.act(createLink);
  expect(await refusals(MAX_MEMBERS, async () => enter(await world.join(), link))).toEqual(["room_full"]);
  expect(new Set((await sam.live()).room.members.map(({ name }) => name)).size).toBe(MAX_MEMBERS);
  expect(await refusals(MAX_OPEN_LINKS, () => sam.act(createLink))).toEqual(["too_many_links"]);
  expect(await refusals(MAX_ROOMS, () => hostRoom(world, sam.user, "Sam"))).toEqual(["too_many_rooms"]);
});

test.for([
  ["leaving", (member) => member.leave()],
  ["erasing the account", (member) => eraseAccount(world.runtime, member.user.id)],
])("%s takes all that came from a member, and leaves the room to the others", async ([_, go]) => {
  const [host, ben] = await roomOf(world, "Dona Marisol", "Ben");
  const THEIRS = /Marisol|kumquat|orchard/i;
  await ben.say("Ana, pick a colour", { answer: "Green, always." });
  const first = await host.say("Ana, I own a kumquat orchard", { answer: "How lovely." });
  await ben.say("me too, in a way", { replyTo: first.message.id });
  await ben.say("Ana, any ideas for dessert?", { answer: "Something with a kumquat." });
  await ben.say("Ana, who is the wisest here?", { answer: "That would be Marisol." });
  await ben.sayAll([...SMALL_TALK.en, ...SMALL_TALK.en]);
  await ben.say("Ana, pick a number", { answer: "Seven, of course." });
  const [theirTab, bensTab] = [await host.watch(), await ben.watch()];
  await world.settle();
  expect(await openedText(host)).toMatch(THEIRS);
  expect(await mentioning(first.message.id)).toEqual(
    expect.arrayContaining(["perto.message_vectors", "perto.thread_notes"]),
  );

  const rest = gate();
  world.model.next("The orchard, then. ", rest);
  const last = await host.send("Ana, back to my orchard");
  await eventually(() =>
    expect(bensTab.events.at(-1)).toEqual({ type: "reply", text: "The orchard, then." }),
  );
  await go(host);
  rest.open();
  await theirTab.ended;
  expect(await openedText(host)).not.toMatch(THEIRS);

  world.model.reset();
  await ben.say("Ana, who owns a fruit farm, and what was for dessert?");
  await world.settle();
  expect(world.model.requests.map(wholePrompt).join() + (await openedText(host))).not.toMatch(THEIRS);
  // Their own count of time spent names the message that it last had a notice for.
  const left = await mentioning(host.member.id, first.message.id, first.reply.id, last.message.id);
  expect(left.filter((table) => table !== "perto.sittings")).toEqual([]);
  const { messages } = await ben.act(pageOfRoom, { limit: 100 });
  expect(messages.filter(({ own }) => own)).toHaveLength(26);
  expect(
    messages
      .filter(({ own }) => !own)
      .map(({ text }) => text)
      .slice(1),
  ).toEqual(["Seven, of course.", "Green, always."]);
  expect(bensTab.state().room.members).toMatchObject([{ name: "Ben", isHost: true }]);
  expect(await ben.act(listLinks)).toEqual([]);

  await ben.leave();
  await world.settle();
  expect((await mentioning(ben.room.id, ben.room.key.id)).filter((table) => table !== "pgboss.job")).toEqual(
    [],
  );
});

test("the sweep drops a word index that another instance's departure has left behind", async () => {
  const [sam, ben] = await roomOf(world, "Sam", "Ben");
  const { episodes } = world.runtime.memory;
  await ben.say("My ferret is called Biscuit");
  await episodes.index(sam.room);
  const elsewhere = {
    ...world.runtime,
    memory: { ...world.runtime.memory, episodes: new EpisodicMemory(null, null) },
  };
  await removeMember(elsewhere, await personOf(ben.user), ben.room.id, ben.member.id);
  expect(episodes.cachedIds()).toContain(sam.room.id);
  await letGoOfErased(world.runtime);
  expect(episodes.cachedIds()).not.toContain(sam.room.id);
});

test("an export has the member's own messages and none of the others'", async () => {
  const [sam, ben] = await roomOf(world, "Samira", "Ben");
  const { message } = await sam.say("I own a kumquat orchard");
  await ben.say("Ana, my ferret is called Biscuit", {
    replyTo: message.id,
    answer: "A kumquat for Biscuit.",
  });
  const files = unzip(await exportOf(world.runtime, ben.user.id));
  const rowsOf = (name) => JSON.parse(files[`rooms/${ben.room.id}/${name}.json`]);
  expect(rowsOf("messages")).toMatchObject([{ text: "Ana, my ferret is called Biscuit", crisis: false }]);
  expect([rowsOf("room"), rowsOf("membership")]).toMatchObject([[{ title: "Book club" }], [{ name: "Ben" }]]);
  expect(Object.values(files).join()).not.toMatch(new RegExp(`kumquat|Samira|${sam.user.id}`));
});

test("both rotations cover a room's key", async () => {
  const [sam] = await roomOf(world, "Sam");
  await sam.say("before the rotation");
  const { db } = world.runtime;
  const keyOfRoom = () =>
    db
      .selectFrom("keys")
      .select(["id", "sealedKey"])
      .where("kind", "=", "room")
      .where("roomId", "=", sam.room.id)
      .executeTakeFirst();
  for (const rotation of ["master", "users"] as const) {
    const before = await keyOfRoom();
    await requestRotation(world.runtime, rotation);
    await advanceRotation(world.runtime);
    const after = await keyOfRoom();
    expect(after.sealedKey).not.toEqual(before.sealedKey);
    expect(after.id === before.id).toBe(rotation === "master");
    expect((await readKeyStatus(world.runtime))[rotation].left).toBe(0);
    expect(await sam.screen()).toEqual(["before the rotation"]);
  }
});

test("a private persona is met only in her author's room, and goes when the author or she does", async () => {
  const [author, guest] = [await world.join(), await world.join()];
  const editor = { id: author.id, locale: "en", isAdmin: false };
  const { slug } = await createPersona(world.runtime, editor, blankDraft("Vega"));
  await expect(hostRoom(world, guest, "Ben", { persona: slug })).rejects.toThrow("not_found");
  const [left, deleted] = [
    await hostRoom(world, author, "Sam", { persona: slug }),
    await hostRoom(world, author, "Sam", { persona: slug }),
  ];
  const [ben, benAgain] = [await left.invite(guest, "Ben"), await deleted.invite(guest, "Ben")];
  expect((await ben.say("hello Vega", { answer: "Hello there." })).reply.text).toBe("Hello there.");
  const parts = { ...world.runtime, now: world.clock.now() };
  await expect(openConversation(parts, await personOf(guest), slug)).rejects.toThrow("not_found");

  await left.leave();
  expect([(await ben.say("@Vega?")).addressesHer, (await benAgain.say("@Vega?")).addressesHer]).toEqual([
    false,
    true,
  ]);
  await deletePersona(world.runtime, editor, slug);
  expect((await benAgain.live()).room.persona).toMatchObject({ name: "Vega", isGone: true });
  expect(await ben.screen()).toEqual(["hello Vega", "Hello there.", "@Vega?"]);
});

test("a restored backup brings back no member who left, and spares their return", {
  tags: "pglite",
}, async () => {
  const [sam, ben] = await roomOf(world, "Sam", "Ben");
  await ben.say("Ana, my ferret is called Biscuit");
  await sam.say("hello all");
  const backups = await scratchFolder();
  onTestFinished(backups.remove);
  const { dataDir } = world.runtime.settings;
  const whileStopped = async (work) => {
    await world.runtime.close();
    await work();
    world.runtime = await world.open();
  };

  await whileStopped(() =>
    cp(join(dataDir, "database"), join(backups.path, "database"), { recursive: true }),
  );
  await ben.leave();
  await whileStopped(async () => {
    await rm(join(dataDir, "database"), { recursive: true });
    await cp(backups.path, dataDir, { recursive: true });
  });
  expect(await sam.screen()).toEqual(["hello all"]);
  await expect(ben.live()).rejects.toThrow("not_found");

  const again = await sam.invite(ben.user, "Ben");
  await applyErasures(world.runtime);
  expect(await again.screen()).toEqual([]);
});
