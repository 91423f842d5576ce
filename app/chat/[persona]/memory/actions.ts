"use server";

import { z } from "zod";
import { factChangeBody, newFactBody } from "@/app/api/v1/inputs.ts";
import { type ActionResult, act, parse } from "@/app/edge.ts";
import { conversationOf, requirePerson } from "@/app/session.ts";
import type { Person } from "@/lib/accounts/people.ts";
import * as facts from "@/lib/conversation/facts.ts";
import type { Conversation } from "@/lib/messages/conversations.ts";
import { getRuntime, type Runtime } from "@/lib/runtime.ts";

const whose = z.object({ persona: z.string() });
const which = z.object({ id: z.string() });

type Own = { runtime: Runtime; person: Person; conversation: Conversation };

/** A fact is looked for only in the asker's own conversation, so another's is simply not found. */
function inOwnMemory(input: unknown, work: (own: Own) => Promise<unknown>): Promise<ActionResult<void>> {
  return act(async () => {
    const person = await requirePerson();
    const conversation = await conversationOf(person, parse(whose, input).persona);
    await work({ runtime: await getRuntime(), person, conversation });
  });
}

export async function addFact(input: unknown): Promise<ActionResult<void>> {
  return inOwnMemory(input, ({ runtime, person, conversation }) =>
    facts.addFact(runtime, person, conversation, parse(newFactBody, input)),
  );
}

/** Corrects it, pins it, or both. */
export async function changeFact(input: unknown): Promise<ActionResult<void>> {
  return inOwnMemory(input, ({ runtime, person, conversation }) =>
    facts.changeFact(runtime, person, conversation, parse(which, input).id, parse(factChangeBody, input)),
  );
}

export async function forgetFact(input: unknown): Promise<ActionResult<void>> {
  return inOwnMemory(input, ({ runtime, conversation }) =>
    facts.forgetFact(runtime, conversation, parse(which, input).id),
  );
}

export async function readAgain(input: unknown): Promise<ActionResult<void>> {
  return inOwnMemory(input, ({ runtime, conversation }) => facts.readAgain(runtime, conversation));
}
