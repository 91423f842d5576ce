import type { BetterAuthPlugin } from "better-auth";
import { createAuthMiddleware, isAPIError } from "better-auth/api";
import type { Db } from "../db/tables.ts";
import { signOutEverywhere } from "./sessions.ts";

/** A new password ends all that the old one began, whether or not the request asks for that. */
export function passwordChange(db: Db): Pick<BetterAuthPlugin, "id" | "hooks"> {
  const matcher = ({ path = "" }): boolean => path === "/change-password";
  const revoke = createAuthMiddleware(async () => ({ context: { body: { revokeOtherSessions: true } } }));
  // better-auth leaves the sign-ins that are waiting for a code.
  const endTheRest = createAuthMiddleware(async ({ context: { returned, newSession } }) => {
    if (newSession && !isAPIError(returned))
      await signOutEverywhere(db, newSession.user.id, newSession.session.id);
  });
  return {
    id: "password-change",
    hooks: { before: [{ matcher, handler: revoke }], after: [{ matcher, handler: endTheRest }] },
  };
}
