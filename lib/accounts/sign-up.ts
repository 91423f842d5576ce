import type { BetterAuthOptions } from "better-auth";
import { APIError, createAuthMiddleware, getSessionFromCtx, isAPIError } from "better-auth/api";
import { hashPassword } from "better-auth/crypto";
import { z } from "zod";
import type { Clock } from "../config/clock.ts";
import { MAX_PASSWORD_LENGTH, MIN_PASSWORD_LENGTH } from "../config/limits.ts";
import type { Settings } from "../config/settings.ts";
import type { Db } from "../db/tables.ts";
import type { Metrics } from "../telemetry/metrics.ts";
import { INVITATION_HEADER } from "./headers.ts";
import { admit, undoAdmission } from "./invitations.ts";
import { nameSchema } from "./profile.ts";

const UNIQUE_VIOLATION = "23505";

function checkedName(name: unknown): string {
  const parsed = nameSchema.safeParse(name ?? "");
  if (parsed.success) return parsed.data;
  throw new APIError("BAD_REQUEST", {
    code: "INVALID_NAME",
    message: `name: ${parsed.error.issues[0]?.message}`,
  });
}

/** better-auth would take any name, and call a guest "Anonymous". */
export const userHooks = (metrics: Metrics): BetterAuthOptions["databaseHooks"] => ({
  user: {
    create: {
      before: async (user) => ({ data: { name: user.isAnonymous ? "" : checkedName(user.name) } }),
      after: async (user) => metrics.signUp(user.isAnonymous ? "guest" : "email"),
    },
  },
});

// The messages are better-auth's codes, so that a client handles both kinds of sign-up alike.
const credentialsSchema = z.object({
  email: z.email("INVALID_EMAIL").toLowerCase(),
  password: z
    .string("INVALID_PASSWORD")
    .min(MIN_PASSWORD_LENGTH, "PASSWORD_TOO_SHORT")
    .max(MAX_PASSWORD_LENGTH, "PASSWORD_TOO_LONG"),
  name: z.unknown().optional().transform(checkedName),
});

/** better-auth would make a second user and drop the guest. Keeping the same user keeps everything. */
async function registerGuest(db: Db, id: string, body: unknown, now: Date): Promise<{ email: string }> {
  const parsed = credentialsSchema.safeParse(body);
  if (!parsed.success) {
    const code = parsed.error.issues[0]?.message;
    throw new APIError("BAD_REQUEST", { code, message: code });
  }
  const { email, name } = parsed.data;
  const password = await hashPassword(parsed.data.password);
  try {
    await db.transaction().execute(async (trx) => {
      await trx
        .updateTable("users")
        .set({ email, name: name || undefined, isAnonymous: false, updatedAt: now })
        .where("id", "=", id)
        .execute();
      await trx
        .insertInto("credentials")
        .values({
          userId: id,
          accountId: id,
          providerId: "credential",
          password,
          createdAt: now,
          updatedAt: now,
        })
        .execute();
    });
  } catch (error) {
    if (!(error instanceof Error && "code" in error && error.code === UNIQUE_VIOLATION)) throw error;
    throw new APIError("UNPROCESSABLE_ENTITY", {
      code: "USER_ALREADY_EXISTS_USE_ANOTHER_EMAIL",
      message: "That e-mail address already has an account.",
    });
  }
  return { email };
}

/** Holds both ways in, guest and e-mail, to `PERTO_SIGNUP`. The admin's link gets in even when it is closed. */
export function signUpHooks(db: Db, clock: Clock, policy: Settings["signup"]): BetterAuthOptions["hooks"] {
  const makesAccount = (path: string): boolean => path === "/sign-up/email" || path === "/sign-in/anonymous";
  return {
    before: createAuthMiddleware(async (context) => {
      if (!makesAccount(context.path)) return;
      const current = await getSessionFromCtx(context);
      if (context.path === "/sign-up/email" && current?.user.isAnonymous) {
        const { email } = await registerGuest(db, current.user.id, context.body, clock.now());
        return context.json({
          token: current.session.token,
          user: { ...current.user, email, isAnonymous: false },
        });
      }
      if (policy === "open") return;
      const token = context.headers?.get(INVITATION_HEADER) ?? "";
      if (await admit(db, token, policy === "invite" ? ["user", "admin"] : ["admin"], clock.now())) return;
      throw new APIError("FORBIDDEN", {
        code: policy === "invite" ? "INVITATION_REQUIRED" : "SIGN_UP_CLOSED",
        message: policy === "invite" ? "Sign-up here needs an unused invitation." : "Sign-up here is closed.",
      });
    }),
    // It runs only when `before` let the request through, so it never gives back someone else's admission.
    after: createAuthMiddleware(async (context) => {
      const token = context.headers?.get(INVITATION_HEADER);
      if (policy === "open" || !token || !makesAccount(context.path)) return;
      if (isAPIError(context.context.returned)) await undoAdmission(db, token);
    }),
  };
}
