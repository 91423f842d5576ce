import { randomUUID } from "node:crypto";
import { followReply } from "../../lib/conversation/follow.ts";
import { send } from "../../lib/conversation/send.ts";
import type { Runtime } from "../../lib/runtime.ts";
import type { Member } from "../harness.ts";

/** Sends a message as the chat does, and waits until her reply has ended. */
export async function say(runtime: Runtime, { person, conversation }: Member, text: string): Promise<void> {
  const { message } = await send(runtime, person, conversation, { id: randomUUID(), text });
  const reply = (await Array.fromAsync(followReply(runtime, conversation, message.id))).at(-1);
  if (reply?.status !== "done") throw new Error(`A reply ended as ${reply?.status}: ${reply?.failure}.`);
}
