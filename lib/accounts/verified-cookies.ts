import { hash } from "node:crypto";
import { LRUCache } from "lru-cache";
import type { Session } from "./sessions.ts";

const MAX_COOKIES = 20_000;

const keyOf = (headers: Headers): string => hash("sha256", headers.get("cookie") ?? "", "base64");

/**
 * The session that better-auth found for a `Cookie` header, which spares checking its signature at each request.
 * It says nothing of whether that session still stands: only its row does.
 */
export class VerifiedCookies {
  readonly #sessions = new LRUCache<string, Session>({ max: MAX_COOKIES });

  get(headers: Headers): Session | undefined {
    return this.#sessions.get(keyOf(headers));
  }

  set(headers: Headers, session: Session | null): void {
    this.#sessions.set(keyOf(headers), session ?? undefined);
  }
}
