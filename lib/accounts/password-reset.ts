import type { BetterAuthPlugin } from "better-auth";
import { APIError, createAuthEndpoint } from "better-auth/api";
import { z } from "zod";
import type { Clock } from "../config/clock.ts";
import { MAX_PASSWORD_LENGTH, MIN_PASSWORD_LENGTH } from "../config/limits.ts";
import type { Settings } from "../config/settings.ts";
import type { Db } from "../db/tables.ts";
import type { Mailer } from "../mail/mailer.ts";
import type { Mail } from "../mail/smtp.ts";
import { findByEmail } from "./find-by-email.ts";
import { writeLetter } from "./letters.ts";
import { findLinkOwner, makeResetLink, spendResetLink } from "./reset-links.ts";

export type ResetParts = { db: Db; settings: Settings; clock: Clock; mail: Mailer | null };

export const MAILED_LINK = { hours: 1, mostPerHour: 3 };

const REQUEST_PATH = "/request-password-reset";
const RESET_PATH = "/reset-password";

function refusal(code: string, message: string): APIError {
  return new APIError("BAD_REQUEST", { code, message });
}

async function writeResetMail(parts: ResetParts, email: string): Promise<Mail | null> {
  const { db, settings, clock } = parts;
  const account = await findByEmail(db, email);
  if (!account) return null;
  const terms = settings.rateLimits ? MAILED_LINK : { ...MAILED_LINK, mostPerHour: null };
  const link = await makeResetLink(db, settings.url, account.id, terms, clock.now());
  return link ? writeLetter(parts, account.id, { kind: "reset", link, hours: terms.hours }) : null;
}

/**
 * Takes the place of better-auth's two endpoints, with the same paths, bodies and codes. Its own write to the
 * database before they answer only if the account exists, leave older links and API keys working, and read
 * the system's clock.
 */
export function passwordReset(parts: ResetParts): Pick<BetterAuthPlugin, "id" | "endpoints" | "rateLimit"> {
  const { db, clock, mail } = parts;

  const requestPasswordReset = createAuthEndpoint(
    REQUEST_PATH,
    { method: "POST", body: z.object({ email: z.string().trim().pipe(z.email()) }) },
    async (context) => {
      if (!mail)
        throw refusal("RESET_PASSWORD_DISABLED", "This Perto sends no mail. Ask its operator for a link.");
      const { email } = context.body;
      // The account is looked up after the answer, which therefore cannot depend on it.
      mail.post(() => writeResetMail(parts, email));
      return context.json({ status: true });
    },
  );

  const resetPassword = createAuthEndpoint(
    RESET_PATH,
    { method: "POST", body: z.object({ token: z.string(), newPassword: z.string() }) },
    async (context) => {
      const { token, newPassword } = context.body;
      const linkIsDead = refusal("INVALID_TOKEN", "This link has expired, or was used or replaced.");
      const owner = await findLinkOwner(db, token, clock.now());
      if (!owner) throw linkIsDead;
      const lengths = `A password has ${MIN_PASSWORD_LENGTH} to ${MAX_PASSWORD_LENGTH} characters.`;
      if (newPassword.length < MIN_PASSWORD_LENGTH) throw refusal("PASSWORD_TOO_SHORT", lengths);
      if (newPassword.length > MAX_PASSWORD_LENGTH) throw refusal("PASSWORD_TOO_LONG", lengths);

      const passwordHash = await context.context.password.hash(newPassword);
      if (!(await spendResetLink(db, { userId: owner.id, token, passwordHash }, clock.now())))
        throw linkIsDead;
      mail?.post(() => writeLetter(parts, owner.id, { kind: "changed" }));
      // No session is made, so the way in is still the sign-in, with its second step.
      return context.json({ status: true });
    },
  );

  return {
    id: "password-reset",
    endpoints: { requestPasswordReset, resetPassword },
    rateLimit: [
      { pathMatcher: (path) => path === REQUEST_PATH, window: 60, max: 5 },
      { pathMatcher: (path) => path === RESET_PATH, window: 60, max: 10 },
    ],
  };
}
