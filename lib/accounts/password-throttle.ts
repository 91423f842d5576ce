import type { BetterAuthPlugin, GenericEndpointContext } from "better-auth";
import { createAuthMiddleware, getSessionFromCtx, isAPIError } from "better-auth/api";
import type { Clock } from "../config/clock.ts";
import type { Db } from "../db/tables.ts";
import { countGuess, forgetGuesses, type Guess, uncountGuess } from "./guesses.ts";
import { isKnownBrowser, rememberBrowser } from "./known-browser.ts";
import { findLinkOwner } from "./reset-links.ts";

const TAKES_PASSWORD = [
  "/sign-in/email",
  "/change-password",
  "/two-factor/enable",
  "/two-factor/disable",
  "/two-factor/generate-backup-codes",
];
const WRONG_PASSWORD = ["INVALID_EMAIL_OR_PASSWORD", "INVALID_PASSWORD"];

/** Null for a request that the endpoint will refuse unchecked. */
async function guessIn(db: Db, context: GenericEndpointContext): Promise<Guess | null> {
  if (context.path !== "/sign-in/email") {
    const email = (await getSessionFromCtx(context))?.user.email;
    return email ? { email, kind: "known_password" } : null;
  }
  const email: unknown = context.body?.email;
  if (typeof email !== "string") return null;
  return { email, kind: (await isKnownBrowser(db, context, email)) ? "known_password" : "password" };
}

/** Slows guesses at one account's password, from however many addresses. It goes after the second factor's plugins. */
export function passwordThrottle(db: Db, clock: Clock): Pick<BetterAuthPlugin, "id" | "hooks"> {
  const counted = new WeakMap<object, Guess>();
  const resetFor = new WeakMap<object, string>();

  const count = createAuthMiddleware(async (context) => {
    const guess = await guessIn(db, context);
    if (!guess) return;
    await countGuess(db, guess, clock.now());
    counted.set(context.context, guess);
  });

  const settle = createAuthMiddleware(async ({ context }) => {
    const guess = counted.get(context);
    if (!guess) return;
    if (!isAPIError(context.returned)) await forgetGuesses(db, guess.email, guess.kind);
    else if (!WRONG_PASSWORD.includes(String(context.returned.body?.code))) await uncountGuess(db, guess);
  });

  // Any session will do, and not only a new one: a guest who registers keeps theirs.
  const remember = createAuthMiddleware(async (context) => {
    const user = (context.context.newSession ?? context.context.session)?.user;
    if (user && !user.isAnonymous) await rememberBrowser(db, context, user.email);
  });

  // The link is gone afterwards, so its owner is looked up first.
  const noteReset = createAuthMiddleware(async ({ body, context }) => {
    const owner = typeof body?.token === "string" && (await findLinkOwner(db, body.token, clock.now()));
    if (owner) resetFor.set(context, owner.email);
  });

  // This is the owner's way in from a new browser while strangers keep on guessing.
  const welcomeBack = createAuthMiddleware(async (context) => {
    const email = resetFor.get(context.context);
    if (!email || isAPIError(context.context.returned)) return;
    await forgetGuesses(db, email, "password", "known_password");
    await rememberBrowser(db, context, email);
  });

  const resets = ({ path = "" }): boolean => path === "/reset-password";
  const takesPassword = ({ path = "" }): boolean => TAKES_PASSWORD.includes(path);
  return {
    id: "password-throttle",
    hooks: {
      before: [
        { matcher: takesPassword, handler: count },
        { matcher: resets, handler: noteReset },
      ],
      after: [
        { matcher: takesPassword, handler: settle },
        { matcher: resets, handler: welcomeBack },
        { matcher: ({ request }) => request !== undefined, handler: remember },
      ],
    },
  };
}
