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

/** After a sign-in, other tabs still show whoever was here before. */
export function reloadOtherTabs(): void {
  new BroadcastChannel(CHANNEL).postMessage("signed-in");
}

export async function signOut(): Promise<Outcome> {
  const outcome = await callAuth("sign-out");
  if (!outcome.ok) return outcome;
  new BroadcastChannel(CHANNEL).postMessage("signed-out");
  leave();
  return outcome;
}

/** Takes the conversation off this tab when they sign out in another, or someone else signs in. */
export function SignOutWatcher(): null {
  useEffect(() => {
    const channel = new BroadcastChannel(CHANNEL);
    channel.onmessage = ({ data }) => (data === "signed-in" ? location.reload() : leave());
    return () => channel.close();
  }, []);
  return null;
}
