// better-auth's plugin keeps the secret, checks codes and holds back a sign-in. Left at that, it takes a code twice,
// lets a session guess without limit, trusts a device on request, and turns itself off for the password alone.
import type { BetterAuthPlugin, GenericEndpointContext } from "better-auth";
import { APIError, createAuthMiddleware, getSessionFromCtx, isAPIError } from "better-auth/api";
import { twoFactor } from "better-auth/plugins";
import type { Clock } from "../config/clock.ts";
import type { Db, Role } from "../db/tables.ts";
import { recordAudit } from "./audit.ts";
import { newBackupCodes, readAppCode, readBackupCode } from "./codes.ts";
import { countGuess, forgetGuesses, uncountGuess } from "./guesses.ts";
import { recordPassedCode, spendCode, standingOf, unspendCode } from "./second-factor.ts";
import { signOutEverywhere } from "./sessions.ts";

/** Of the cookie that stands for a right password until the code is given. */
export const CHALLENGE_COOKIE = "two_factor";

const APP_CODE = "/two-factor/verify-totp";
const BACKUP_CODE = "/two-factor/verify-backup-code";
const DISABLE = "/two-factor/disable";
const NEW_BACKUP_CODES = "/two-factor/generate-backup-codes";
const WRONG_CODE = ["INVALID_CODE", "INVALID_BACKUP_CODE"];

type Holder = { id: string; email: string; role: Role; twoFactorEnabled: boolean; verified: boolean | null };

export function twoFactorPlugin(): ReturnType<typeof twoFactor> {
  return twoFactor({
    issuer: "Perto",
    schema: { twoFactor: { modelName: "twoFactors" } },
    backupCodeOptions: { storeBackupCodes: "encrypted", customBackupCodesGenerate: newBackupCodes },
    // It counts only at sign-in, and only afterwards. `countGuess` takes its place.
    accountLockout: { enabled: false },
  });
}

/** Whose code this is, in the plugin's own order: the session's user, or else whoever just gave their password. */
async function askerId(context: GenericEndpointContext): Promise<string | undefined> {
  const session = await getSessionFromCtx(context);
  if (session) return session.user.id;
  const { createAuthCookie, internalAdapter, secret } = context.context;
  const challenge = await context.getSignedCookie(createAuthCookie(CHALLENGE_COOKIE).name, secret);
  return challenge ? (await internalAdapter.findVerificationValue(challenge))?.value : undefined;
}

function findHolder(db: Db, id: string): Promise<Holder | undefined> {
  return db
    .selectFrom("users")
    .leftJoin("twoFactors", "twoFactors.userId", "users.id")
    .select(["users.id", "email", "role", "twoFactorEnabled", "verified"])
    .where("users.id", "=", id)
    .executeTakeFirst();
}

export function twoStepRules(db: Db, clock: Clock): Pick<BetterAuthPlugin, "id" | "hooks"> {
  const tries = new WeakMap<object, { holder: Holder; code: string }>();

  const admitCode = createAuthMiddleware(async (context) => {
    const id = await askerId(context);
    const holder = id && (await findHolder(db, id));
    if (!holder) throw new APIError("UNAUTHORIZED", { code: "SIGN_IN_AGAIN", message: "Sign in again." });
    const isAppCode = context.path === APP_CODE;
    // Backup codes come with the secret, but only the app's code can finish an enrolment.
    if (isAppCode ? holder.verified === null : !holder.verified)
      throw new APIError("BAD_REQUEST", { code: "TOTP_NOT_ENABLED", message: "Two-step sign-in is off." });
    if (typeof context.body?.code !== "string")
      throw new APIError("BAD_REQUEST", { code: "INVALID_CODE", message: "code: must be a string" });

    const code = (isAppCode ? readAppCode : readBackupCode)(context.body.code);
    if (isAppCode && !/^\d{6}$/.test(code))
      throw new APIError("BAD_REQUEST", { code: "INVALID_CODE", message: "code: must have six digits" });
    await countGuess(db, { email: holder.email, kind: "code" }, clock.now());
    if (isAppCode && !(await spendCode(db, holder.id, code)))
      throw new APIError("UNAUTHORIZED", { code: "CODE_USED", message: "That code has been used." });
    tries.set(context.context, { holder, code });
    return { context: { body: { code, trustDevice: false, disableSession: false } } };
  });

  const settleCode = createAuthMiddleware(async ({ context, path }) => {
    const tried = tries.get(context);
    if (!tried) throw new Error("A code was checked without being counted.");
    const { holder, code } = tried;
    if (isAPIError(context.returned)) {
      if (path === APP_CODE) await unspendCode(db, holder.id, code);
      if (!WRONG_CODE.includes(String(context.returned.body?.code)))
        await uncountGuess(db, { email: holder.email, kind: "code" });
      return;
    }
    const session = (context.newSession ?? context.session)?.session;
    if (session?.userId !== holder.id) throw new Error("A code was passed by no session of its owner's.");
    await forgetGuesses(db, holder.email, "code");
    if (!holder.twoFactorEnabled) {
      // Whoever else had the password is out from here on.
      await signOutEverywhere(db, holder.id, session.id);
      if (holder.role !== "user")
        await recordAudit(
          db,
          { actorId: holder.id, action: "second_factor_enrolled", targetId: holder.id },
          clock.now(),
        );
    }
    await recordPassedCode(db, session.id, clock.now());
  });

  const requireFreshCode = createAuthMiddleware(async (context) => {
    const session = (await getSessionFromCtx(context))?.session;
    if (!session) throw new APIError("UNAUTHORIZED", { code: "UNAUTHORIZED", message: "Unauthorized" });
    if (!(await standingOf(db, session, clock.now())).mayChangeFactor)
      throw new APIError("FORBIDDEN", { code: "CODE_REQUIRED", message: "Give a code first." });
  });

  const recordTurningOff = createAuthMiddleware(async ({ context }) => {
    const holder = context.session && (await findHolder(db, context.session.user.id));
    if (isAPIError(context.returned) || !holder || holder.role === "user") return;
    await recordAudit(
      db,
      { actorId: holder.id, action: "second_factor_cleared", targetId: holder.id },
      clock.now(),
    );
  });

  const at =
    (...paths: string[]) =>
    ({ path = "" }): boolean =>
      paths.includes(path);
  return {
    id: "two-step-rules",
    hooks: {
      before: [
        { matcher: at(APP_CODE, BACKUP_CODE), handler: admitCode },
        { matcher: at(DISABLE, NEW_BACKUP_CODES), handler: requireFreshCode },
      ],
      after: [
        { matcher: at(APP_CODE, BACKUP_CODE), handler: settleCode },
        { matcher: at(DISABLE), handler: recordTurningOff },
      ],
    },
  };
}
