import { randomUUID } from "node:crypto";
import { expect } from "vitest";
import { getPerson } from "../lib/accounts/people.ts";
import { countOpenReplies } from "../lib/messages/reply-queue.ts";
import { createRoom } from "../lib/rooms/create.ts";
import { removeMember } from "../lib/rooms/leave.ts";
import { createLink, joinRoom } from "../lib/rooms/links.ts";
import { viewRoomLive, watchRoom } from "../lib/rooms/live.ts";
import { takeSeat } from "../lib/rooms/seat.ts";
import { sendToRoom } from "../lib/rooms/send.ts";
import { wholePrompt } from "./scripted-model.ts";
import { watcher } from "./watcher.ts";
import { eventually } from "./world.ts";

export const tokenOf = ({ url }) => url.split("/").at(-1);

/** Someone from `world.join`, in a room. Each call takes their seat afresh, as a request does. */
function seated(world, user, { room, member }) {
  const person = () => getPerson(world.runtime.db, user.id);
  const seat = async () => takeSeat(world.runtime, await person(), room.id);
  const self = {
    user,
    room,
    member,
    /** Calls a use case with their seat. */
    act: async (useCase, ...args) => useCase(world.runtime, await seat(), ...args),
    send: (text, more = {}) => self.act(sendToRoom, { id: randomUUID(), text, ...more }),
    quiet: () => eventually(async () => expect(await countOpenReplies(world.runtime.db, room.id)).toBe(0)),
    /** Sends, and waits for her answer if there is to be one. `prompt` is undefined when the model was not asked. */
    async say(text, { answer = "", ...more } = {}) {
      const asked = world.model.requests.length;
      if (answer) world.model.next(answer);
      const sent = await self.send(text, more);
      await self.quiet();
      const request = world.model.requests[asked];
      const [last] = (await self.live()).page.messages;
      return {
        ...sent,
        request,
        prompt: request && wholePrompt(request),
        reply: last?.role === "assistant" ? last : null,
      };
    },
    async sayAll(texts) {
      for (const text of texts) await self.send(text);
    },
    live: () => self.act(viewRoomLive),
    /** Oldest first. */
    screen: async () => (await self.live()).page.messages.map(({ text }) => text).reverse(),
    async watch(runtime = world.runtime) {
      const taken = await seat();
      const tab = watcher((signal) => watchRoom(runtime, taken, { identify: async () => "en", signal }));
      await eventually(() => expect(tab.state()).toBeDefined());
      return tab;
    },
    async invite(other, name) {
      const token = tokenOf(await self.act(createLink));
      return seated(
        world,
        other,
        await joinRoom(world.runtime, await getPerson(world.runtime.db, other.id), token, name),
      );
    },
    remove: async (other) => removeMember(world.runtime, await person(), room.id, other.member.id),
    leave: () => self.remove(self),
  };
  return self;
}

export async function hostRoom(world, user, name, { persona = "ana", title = "Book club" } = {}) {
  const person = await getPerson(world.runtime.db, user.id);
  return seated(world, user, await createRoom(world.runtime, person, { persona, title, name }));
}

/** A new person for each name, the first of them the host. */
export async function roomOf(world, first, ...others) {
  const host = await hostRoom(world, await world.join(), first);
  const members = [host];
  for (const name of others) members.push(await host.invite(await world.join(), name));
  return members;
}
