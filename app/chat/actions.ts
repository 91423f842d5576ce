"use server";

import { z } from "zod";
import { setThumb } from "@/lib/conversation/feedback.ts";
import { describeRelationship, setTone } from "@/lib/conversation/relationship.ts";
import * as revise from "@/lib/conversation/revise.ts";
import type { Services } from "@/lib/conversation/services.ts";
import type { MessageView, RelationshipView } from "@/lib/conversation/views.ts";
import { type Conversation, conversationWithMessage } from "@/lib/messages/conversations.ts";
import { getRuntime } from "@/lib/runtime.ts";
import { chatBody, editBody, thumbBody, toneBody } from "../api/v1/inputs.ts";
import { type ActionResult, act, parse } from "../edge.ts";
import { conversationOf, requirePerson } from "../session.ts";

// None of these refreshes the page, which learns of every change from the live stream.

const messageId = z.object({ id: z.guid("must be a UUID") });

function actOnMessage<T>(
  input: unknown,
  work: (services: Services, conversation: Conversation, id: string) => Promise<T>,
): Promise<ActionResult<T>> {
  return act(async () => {
    const person = await requirePerson();
    const runtime = await getRuntime();
    const { id } = parse(messageId, { id: input });
    return work(runtime, await conversationWithMessage(runtime, person, id), id);
  });
}

export async function editMessage(id: unknown, text: unknown): Promise<ActionResult<MessageView>> {
  return actOnMessage(
    id,
    async (...message) => (await revise.editMessage(...message, parse(editBody, { text }).text)).message,
  );
}

export async function deleteMessage(id: unknown): Promise<ActionResult<void>> {
  return actOnMessage(id, revise.deleteMessage);
}

/** Returns once the new reply is queued. */
export async function regenerateReply(id: unknown): Promise<ActionResult<void>> {
  return actOnMessage(id, async (...reply) => {
    await revise.regenerateReply(...reply);
  });
}

export async function rateReply(id: unknown, thumb: unknown): Promise<ActionResult<void>> {
  return actOnMessage(id, (...reply) => setThumb(...reply, parse(thumbBody, { thumb }).thumb));
}

export async function chooseTone(persona: unknown, tone: unknown): Promise<ActionResult<RelationshipView>> {
  return act(async () => {
    const person = await requirePerson();
    const runtime = await getRuntime();
    const choice = parse(toneBody.extend({ persona: chatBody.shape.persona }), { persona, tone });
    const conversation = await conversationOf(person, choice.persona);
    await setTone(runtime, conversation, choice.tone);
    return describeRelationship(runtime, conversation, person.locale);
  });
}
