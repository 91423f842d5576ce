import { headers } from "next/headers";
import { cache } from "react";
import { requireNoBarrier } from "@/lib/accounts/barrier.ts";
import type { Person } from "@/lib/accounts/people.ts";
import { type Standing, standingOf } from "@/lib/accounts/second-factor.ts";
import type { Session } from "@/lib/accounts/sessions.ts";
import { requireAgeCheck } from "@/lib/care/age/check.ts";
import type { Locality } from "@/lib/config/locality.ts";
import { Problem } from "@/lib/config/problem.ts";
import { type Conversation, openConversation } from "@/lib/messages/conversations.ts";
import { getRuntime } from "@/lib/runtime.ts";
import { stayAwake } from "./stay-awake.ts";

/** Who is asking. Every page, action and route learns it here, and never from its input. */
export const currentPerson = cache(async (): Promise<Person | null> => {
  // Reading the headers first is also what keeps a build from opening the database.
  const requestHeaders = await headers();
  const runtime = await getRuntime();
  stayAwake(runtime);
  return runtime.auth.person(requestHeaders);
});

/** Null for a visitor and for an API key. */
export const currentSession = cache(async (): Promise<Session | null> => {
  const requestHeaders = await headers();
  return (await getRuntime()).auth.session(requestHeaders);
});

/** Where the browser that is asking stands with the second factor. */
export async function currentStanding(): Promise<Standing | null> {
  const session = await currentSession();
  const { db, clock } = await getRuntime();
  return session && standingOf(db, session, clock.now());
}

/** The language, zone and country of a visitor whose browser says nothing usable. */
export async function defaultLocality(): Promise<Locality> {
  return (await getRuntime()).settings.defaults;
}

export async function requirePerson(): Promise<Person> {
  const person = await currentPerson();
  if (!person) throw new Problem("sign_in_required");
  return person;
}

export async function conversationOf(person: Person, persona: string): Promise<Conversation> {
  const runtime = await getRuntime();
  const { db, vault, clock } = runtime;
  // First, so that the provider hears only of those who have been welcomed.
  requireNoBarrier(person);
  await requireAgeCheck(runtime, person);
  return openConversation({ db, vault, now: clock.now() }, person, persona);
}
