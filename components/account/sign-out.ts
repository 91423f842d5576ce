"use client";

import { useEffect } from "react";
import type { Outcome } from "../ui/use-submit.tsx";
import { callAuth } from "./auth-client.ts";

const CHANNEL = "perto-sign-out";

function leave(): void {
  // Drafts and unsent messages are kept there.
  localStorage.clear();
  location.replace("/");
}

export async function signOut(): Promise<Outcome> {
  const outcome = await callAuth("sign-out");
  if (!outcome.ok) return outcome;
  new BroadcastChannel(CHANNEL).postMessage(null);
  leave();
  return outcome;
}

/** Takes the conversation off this tab when they sign out in another. */
export function SignOutWatcher(): null {
  useEffect(() => {
    const channel = new BroadcastChannel(CHANNEL);
    channel.onmessage = leave;
    return () => channel.close();
  }, []);
  return null;
}
