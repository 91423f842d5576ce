// A browser that has signed in to an account keeps a cookie that says so, and its guesses are counted apart.
// Strangers who keep an account's sign-in waiting then do not keep its owner out.
import { createHmac } from "node:crypto";
import type { GenericEndpointContext } from "better-auth";
import { constantTimeEqual } from "better-auth/crypto";
import { DAY, SECOND } from "../config/clock.ts";
import type { Db } from "../db/tables.ts";

// As long as browsers allow.
const ATTRIBUTES = { maxAge: (400 * DAY) / SECOND, path: "/api/auth" };
const COOKIE = "known_browser";

/** It holds for one password, or whoever had an earlier one could use up the owner's guesses for good. */
async function markOf(db: Db, { context }: GenericEndpointContext, typed: string): Promise<string> {
  const email = typed.toLowerCase();
  const row = await db
    .selectFrom("users")
    .innerJoin("credentials", "credentials.userId", "users.id")
    .select("password")
    .where("email", "=", email)
    .executeTakeFirst();
  return createHmac("sha256", context.secret)
    .update(`${COOKIE} ${email} ${row?.password}`)
    .digest("base64url");
}

const markIn = (context: GenericEndpointContext): string | null =>
  context.getCookie(context.context.createAuthCookie(COOKIE).name);

export async function isKnownBrowser(
  db: Db,
  context: GenericEndpointContext,
  email: string,
): Promise<boolean> {
  const mark = markIn(context);
  return !!mark && constantTimeEqual(mark, await markOf(db, context, email));
}

export async function rememberBrowser(db: Db, context: GenericEndpointContext, email: string): Promise<void> {
  const mark = await markOf(db, context, email);
  if (constantTimeEqual(markIn(context) ?? "", mark)) return;
  const { name, attributes } = context.context.createAuthCookie(COOKIE, ATTRIBUTES);
  context.setCookie(name, mark, attributes);
}
