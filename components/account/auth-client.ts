import { INVITATION_HEADER } from "@/lib/accounts/headers.ts";
import type { FailureCode, Outcome } from "../ui/use-submit.tsx";

type AuthPath = "sign-in/anonymous" | "sign-in/email" | "sign-up/email" | "sign-out" | "change-password";

const FAILURES: Record<string, FailureCode> = {
  INVALID_EMAIL_OR_PASSWORD: "wrong_password",
  INVALID_PASSWORD: "wrong_current_password",
  UNAUTHORIZED: "sign_in_required",
  USER_ALREADY_EXISTS_USE_ANOTHER_EMAIL: "email_taken",
  INVALID_EMAIL: "email_invalid",
  VALIDATION_ERROR: "email_invalid",
  PASSWORD_TOO_SHORT: "password_length",
  PASSWORD_TOO_LONG: "password_length",
  INVITATION_REQUIRED: "link_invalid",
  SIGN_UP_CLOSED: "sign_up_closed",
  INVALID_ORIGIN: "cross_origin",
};

/** Over HTTP and not through a server action, because better-auth applies its rate limits only there. */
export async function callAuth(path: AuthPath, body: object = {}, invitation?: string): Promise<Outcome> {
  const response = await fetch(`/api/auth/${path}`, {
    method: "POST",
    headers: { "content-type": "application/json", ...(invitation && { [INVITATION_HEADER]: invitation }) },
    body: JSON.stringify(body),
  });
  if (response.ok) return { ok: true };
  if (response.status === 429) return { ok: false, code: "rate_limited" };
  const { code }: { code: string } = await response.json();
  return { ok: false, code: FAILURES[code] ?? "internal" };
}
