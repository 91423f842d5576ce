import { apiKey, defaultKeyHasher } from "@better-auth/api-key";
import { betterAuth } from "better-auth";
import { anonymous } from "better-auth/plugins";
import { type Clock, DAY, SECOND } from "../config/clock.ts";
import { MAX_KEY_NAME_LENGTH, MAX_PASSWORD_LENGTH, MIN_PASSWORD_LENGTH } from "../config/limits.ts";
import { Problem } from "../config/problem.ts";
import { SESSION_DAYS } from "../config/schedules.ts";
import type { Settings } from "../config/settings.ts";
import { SCHEMA } from "../db/database.ts";
import type { Db } from "../db/tables.ts";
import type { Mailer } from "../mail/mailer.ts";
import { type Log, logForLibrary } from "../telemetry/log.ts";
import type { Metrics } from "../telemetry/metrics.ts";
import { derive } from "../vault/cipher.ts";
import type { Vault } from "../vault/vault.ts";
import { type ApiKeys, keyLimit, throwAsProblem } from "./api-keys.ts";
import { isSameOrigin } from "./headers.ts";
import { needsSecureCookies, secureCookies } from "./https.ts";
import { sessionUses, trackUses } from "./last-use.ts";
import { isOpenPath } from "./open-paths.ts";
import { passwordChange } from "./password-change.ts";
import { passwordReset } from "./password-reset.ts";
import { passwordThrottle } from "./password-throttle.ts";
import { findPerson, type Person } from "./people.ts";
import { type Session, standingSession } from "./sessions.ts";
import { signUpHooks, userHooks } from "./sign-up.ts";
import { CHALLENGE_COOKIE, twoFactorPlugin, twoStepRules } from "./two-step.ts";
import { VerifiedCookies } from "./verified-cookies.ts";

export type Auth = {
  /** Serves `/api/auth`. */
  handle(url: string, request: RequestInit): Promise<Response>;
  /** The user behind a personal API key or a session cookie. */
  identify(headers: Headers): Promise<string | null>;
  /** The same, with their profile. */
  person(headers: Headers): Promise<Person | null>;
  /** Null for a request with an API key, whatever cookie comes with it. */
  session(headers: Headers): Promise<Session | null>;
  sessionCookieName(): Promise<string>;
  challengeCookieName(): Promise<string>;
  backupCodesLeft(userId: string): Promise<number>;
  keys: ApiKeys;
};

const SESSION_LIFETIME = SESSION_DAYS * DAY;
// better-auth hands ids, names and sort columns to Postgres unchecked, and these are its complaints.
const BAD_VALUE = /^(22...|42703)$/;
const KEY_PREFIX = "perto_";
const TEN_A_MINUTE = { window: 60, max: 10 };

const keyIn = (headers: Headers): string | undefined =>
  headers.get("x-api-key") ?? /^Bearer +(.+)$/i.exec(headers.get("authorization") ?? "")?.[1];

export function createAuth(parts: {
  db: Db;
  vault: Vault;
  settings: Settings;
  clock: Clock;
  log: Log;
  mail: Mailer | null;
  metrics: Metrics;
}): Auth {
  const { db, vault, settings, clock, log, metrics } = parts;
  const noteUse = trackUses(db, clock, log);
  const auth = betterAuth({
    baseURL: settings.url,
    secret: derive(vault.instance.secret, "sessions").toString("hex"),
    database: { db, type: "postgres", schemaName: SCHEMA },
    user: { modelName: "users" },
    account: { modelName: "credentials" },
    verification: { modelName: "verifications" },
    session: { modelName: "sessions", expiresIn: SESSION_LIFETIME / SECOND },
    emailAndPassword: {
      enabled: true,
      minPasswordLength: MIN_PASSWORD_LENGTH,
      maxPasswordLength: MAX_PASSWORD_LENGTH,
    },
    rateLimit: {
      enabled: settings.rateLimits,
      storage: "database",
      modelName: "rateLimits",
      customRules: {
        "/sign-in/*": TEN_A_MINUTE,
        "/sign-up/*": TEN_A_MINUTE,
        "/change-password": TEN_A_MINUTE,
        "/two-factor/*": TEN_A_MINUTE,
        "/get-session": false,
      },
    },
    onAPIError: { throw: true },
    advanced: {
      // Cookies ignore ports, so a second install on this host would overwrite a guest's only way back.
      cookiePrefix: `perto-${vault.instance.id.slice(0, 8)}`,
      database: { generateId: "uuid" },
      disableOriginCheck: false,
    },
    telemetry: { enabled: false },
    logger: {
      level: "error",
      log: (_level, ...printed) => logForLibrary(log, "warn", "better-auth", printed),
    },
    hooks: signUpHooks(db, clock, settings.signup),
    databaseHooks: userHooks(metrics),
    plugins: [
      keyLimit,
      // First, so that the rest see no session in a sign-in that still needs its code.
      twoFactorPlugin(),
      twoStepRules(db, clock),
      passwordChange(db),
      passwordReset(parts),
      ...(settings.rateLimits ? [passwordThrottle(db, clock)] : []),
      sessionUses(noteUse),
      anonymous({ disableDeleteAnonymousUser: true }),
      apiKey({
        defaultPrefix: KEY_PREFIX,
        maximumNameLength: MAX_KEY_NAME_LENGTH,
        startingCharactersConfig: { charactersLength: KEY_PREFIX.length + 4 },
        rateLimit: { enabled: false },
        schema: { apikey: { modelName: "apiKeys" } },
      }),
    ],
  });

  const verified = new VerifiedCookies();

  async function session(headers: Headers): Promise<Session | null> {
    if (keyIn(headers)) return null;
    const known = verified.get(headers);
    if (known && (await standingSession(db, known.id).executeTakeFirst())) {
      await noteUse(known.userId);
      return known;
    }
    // Pages cannot set cookies, so renewal is left to the browser's call to /api/auth/get-session.
    const found = await auth.api.getSession({ headers, query: { disableRefresh: true } });
    const current = found && { id: found.session.id, userId: found.user.id };
    verified.set(headers, current);
    return current;
  }

  async function identify(headers: Headers): Promise<string | null> {
    const key = keyIn(headers);
    if (!key) return (await session(headers))?.userId ?? null;
    const verdict = await auth.api.verifyApiKey({ body: { key } });
    // better-auth says the same of a key that it could not look up, or whose use it could not record.
    if (verdict.error?.code === "INVALID_API_KEY") {
      const where = [{ field: "key", value: await defaultKeyHasher(key) }];
      const { adapter } = await auth.$context;
      if (await adapter.findOne({ model: "apikey", where })) throw new Problem("database_unavailable");
    }
    const userId = verdict.key?.referenceId ?? null;
    if (userId) await noteUse(userId);
    return userId;
  }

  return {
    async handle(url, request) {
      if (!isOpenPath(url)) throw new Problem("not_found");
      // One server has many names (localhost, 127.0.0.1, its LAN address), and a script sends no Origin at
      // all. Both pass the rule that the rest of the API applies, so better-auth sees them as its own.
      const headers = new Headers(request.headers);
      if (isSameOrigin(headers, settings.url)) headers.set("origin", settings.url);
      const response = await auth.handler(new Request(url, { ...request, headers })).catch((error) => {
        throw BAD_VALUE.test(String(error?.code)) ? new Problem("invalid_input") : error;
      });
      if (needsSecureCookies(settings, headers)) secureCookies(response.headers);
      return response;
    },
    session,
    challengeCookieName: async () => (await auth.$context).createAuthCookie(CHALLENGE_COOKIE).name,
    sessionCookieName: async () => (await auth.$context).authCookies.sessionToken.name,
    backupCodesLeft: async (userId) =>
      (await auth.api.viewBackupCodes({ body: { userId } })).backupCodes.length,
    keys: {
      async list(headers) {
        const query = { sortBy: "createdAt", sortDirection: "desc" } as const;
        const { apiKeys } = await auth.api.listApiKeys({ headers, query }).catch(throwAsProblem);
        return apiKeys.map(({ id, name, start, createdAt, lastRequest }) => {
          return { id, name, start: start ?? KEY_PREFIX, createdAt, usedAt: lastRequest };
        });
      },
      create: (headers, name) =>
        auth.api.createApiKey({ headers, body: { name } }).then(({ key }) => key, throwAsProblem),
      async revoke(headers, keyId) {
        await auth.api.deleteApiKey({ headers, body: { keyId } }).catch(throwAsProblem);
      },
    },
    identify,
    async person(headers) {
      const known = keyIn(headers) ? undefined : verified.get(headers);
      const signedIn = known && (await findPerson(db, standingSession(db, known.id), settings.defaults));
      if (signedIn) {
        await noteUse(signedIn.id);
        return signedIn;
      }
      const id = await identify(headers);
      return id ? findPerson(db, id, settings.defaults) : null;
    },
  };
}
