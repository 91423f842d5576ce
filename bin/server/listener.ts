import { EventEmitter, once } from "node:events";
import { createServer, type IncomingMessage, type Server, type ServerResponse } from "node:http";
import { Server as NetServer } from "node:net";
import { SECOND } from "../../lib/config/clock.ts";
import type { Settings } from "../../lib/config/settings.ts";
import { reasonOf, StartError } from "../../lib/config/start-error.ts";
import type { Phase } from "../../lib/conversation/readiness.ts";

// Longer than a proxy keeps an idle connection (Caddy's is two minutes), or it could send on one just as it closes.
const KEEP_ALIVE = 125 * SECOND;

export type Handler = (request: IncomingMessage, response: ServerResponse) => void;

/** An HTTP server that knows which requests are under way. */
export class Listener {
  phase: Phase = "starting";
  readonly server: Server = createServer({ keepAliveTimeout: KEEP_ALIVE });
  readonly #open = new Set<ServerResponse>();
  readonly #events = new EventEmitter();

  get openRequests(): number {
    return this.#open.size;
  }

  async listen({ host, port }: Pick<Settings, "host" | "port">, handle: Handler): Promise<void> {
    this.server.on("request", (request, response) => {
      this.#open.add(response);
      response.on("close", () => {
        this.#open.delete(response);
        if (this.#open.size === 0) this.#events.emit("idle");
      });
      if (this.phase === "draining") response.shouldKeepAlive = false;
      handle(request, response);
    });
    try {
      await once(this.server.listen(port, host), "listening");
    } catch (error) {
      throw new StartError(`Cannot listen on HOST ${host} and PORT ${port}: ${reasonOf(error)}.`);
    }
  }

  /** A connection that is already open may send one more request, which is answered. */
  refuseConnections(): void {
    // The HTTP server's own close() also drops connections whose answer has ended but is not yet sent.
    NetServer.prototype.close.call(this.server);
    for (const response of this.#open) response.shouldKeepAlive = false;
  }

  /** Resolves when no request is under way. Idle connections do not count. */
  async idle(): Promise<void> {
    if (this.#open.size > 0) await once(this.#events, "idle");
  }
}
