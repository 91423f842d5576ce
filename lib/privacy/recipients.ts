import type { ChatSource, EmbedderSource } from "../config/model-settings.ts";
import type { Services } from "../conversation/services.ts";

/** `hosts` is empty for a model that runs inside Perto. */
export type Recipient = { job: "chat" | "fallback" | "embedding"; hosts: string[] };

function hostsOf(...sources: (ChatSource | EmbedderSource | null)[]): string[] {
  const hosts = sources.flatMap((source) =>
    typeof source === "object" && source?.kind === "server" ? new URL(source.baseUrl).host : [],
  );
  return [...new Set(hosts)];
}

/** Each job that a model does with messages on this server, and where. */
export function recipientsOf({ chat, settings: { fallbacks, embedder } }: Services): Recipient[] {
  const recipients: Recipient[] = [{ job: "chat", hosts: hostsOf(chat.source) }];
  if (fallbacks.length > 0) recipients.push({ job: "fallback", hosts: hostsOf(...fallbacks) });
  if (embedder !== "off") recipients.push({ job: "embedding", hosts: hostsOf(embedder) });
  return recipients;
}
