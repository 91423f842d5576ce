import { INVITATION_HEADER } from "@/lib/accounts/headers.ts";
import type { AuthPath } from "@/lib/accounts/open-paths.ts";
import type { Failure, FailureCode } from "../ui/use-submit.tsx";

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
  INVALID_TOKEN: "link_invalid",
  RESET_PASSWORD_DISABLED: "mail_off",
  INVALID_CODE: "wrong_code",
  INVALID_BACKUP_CODE: "wrong_backup_code",
  CODE_USED: "code_used",
  CODE_REQUIRED: "code_required",
  TOTP_ALREADY_ENABLED: "already_enrolled",
  TOTP_NOT_ENABLED: "sign_in_again",
  SIGN_IN_AGAIN: "sign_in_again",
  INVALID_TWO_FACTOR_COOKIE: "sign_in_again",
  TOO_MANY_ATTEMPTS_REQUEST_NEW_CODE: "sign_in_again",
};

/** The detail ends the sentence, as in "in 2 minutes." */
function tooManyTries({ headers }: Response): Failure {
  // The second is better-auth's, for its limit by address.
  const seconds = Number(headers.get("retry-after") ?? headers.get("x-retry-after"));
  if (!seconds) return { ok: false, code: "rate_limited" };
  const words = new Intl.RelativeTimeFormat(document.documentElement.lang);
  const wait =
    seconds < 60 ? words.format(seconds, "second") : words.format(Math.ceil(seconds / 60), "minute");
  return { ok: false, code: "too_many_tries", detail: `${wait}.` };
}

/** Over HTTP and not through a server action, because better-auth applies its rate limits only there. */
export async function callAuth<T = unknown>(
  path: AuthPath,
  body: object = {},
  invitation?: string,
): Promise<{ ok: true; value: T } | Failure> {
  const response = await fetch(`/api/auth/${path}`, {
    method: "POST",
    headers: { "content-type": "application/json", ...(invitation && { [INVITATION_HEADER]: invitation }) },
    body: JSON.stringify(body),
  });
  if (response.ok) return { ok: true, value: await response.json() };
  if (response.status === 429) return tooManyTries(response);
  const { code }: { code: string } = await response.json();
  return { ok: false, code: FAILURES[code] ?? "internal" };
}
