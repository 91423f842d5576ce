import type { BetterAuthPlugin } from "better-auth";
import { APIError, createAuthMiddleware, getSessionFromCtx, isAPIError } from "better-auth/api";
import { sql } from "kysely";
import { MAX_API_KEYS } from "../config/limits.ts";
import { Problem } from "../config/problem.ts";
import type { Db } from "../db/tables.ts";

/** `start` is the key's first few characters, by which its owner can tell it from the others. */
export type ApiKeyView = {
  id: string;
  name: string | null;
  start: string;
  createdAt: Date;
  usedAt: Date | null;
};

/** Each needs the session cookie in `headers`, so a key that leaks cannot make more. */
export type ApiKeys = {
  /** Newest first. */
  list(headers: Headers): Promise<ApiKeyView[]>;
  /** Returns the key itself. Only its hash is stored. */
  create(headers: Headers, name: string): Promise<string>;
  revoke(headers: Headers, id: string): Promise<void>;
};

/** As a plugin, it holds for `/api/auth` as well as for the settings page. */
export const keyLimit = {
  id: "key-limit",
  hooks: {
    before: [
      {
        matcher: ({ path }) => path === "/api-key/create",
        handler: createAuthMiddleware(async (context) => {
          const owner = (await getSessionFromCtx(context))?.user.id;
          if (!owner) return;
          const where = [{ field: "referenceId", value: owner }];
          if ((await context.context.adapter.count({ model: "apikey", where })) < MAX_API_KEYS) return;
          throw new APIError("BAD_REQUEST", {
            code: "TOO_MANY_KEYS",
            message: `An account can have up to ${MAX_API_KEYS} API keys. Revoke one first.`,
          });
        }),
      },
    ],
  },
} satisfies BetterAuthPlugin;

export function throwAsProblem(error: unknown): never {
  if (!isAPIError(error) || error.statusCode >= 500) throw error;
  if (error.statusCode === 401) throw new Problem("sign_in_required");
  if (error.statusCode === 404) throw new Problem("not_found");
  throw new Problem("invalid_input", { detail: error.message });
}

export async function revokeAllKeys(db: Db, userId: string): Promise<void> {
  await sql`delete from perto.api_keys where reference_id = ${userId}`.execute(db);
}
