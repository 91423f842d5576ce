import type { Outcome } from "../../ui/use-submit.tsx";
import { callAuth } from "../auth-client.ts";

export type Secrets = { totpURI: string; backupCodes: string[] };

// In this tab's memory only. It lasts through the router's move from the claim to /two-step, so that a password
// which was just chosen is not asked for again.
let begun: Secrets | null = null;

export const begunEnrolment = (): Secrets | null => begun;

export async function beginEnrolment(password: unknown): Promise<Outcome> {
  const outcome = await callAuth<Secrets>("two-factor/enable", { password });
  if (outcome.ok) begun = outcome.value;
  return outcome;
}
