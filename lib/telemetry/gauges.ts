import type { Gauge, Registry } from "prom-client";
import { gauge } from "./instruments.ts";

const GAUGES = {
  open_streams: ["Chats and rooms that are being watched live."],
  replies_writing: ["Replies that this process is writing."],
  model_ready: ["Whether a model is loaded, and answered its last call.", "model"],
  database_up: ["Whether the database answered this scrape."],
  database_connections: ["The pool's connections.", "state"],
  database_connections_max: ["The pool's size."],
  database_waiting_queries: ["Queries that are waiting for a connection."],
  queue_depth: ["Replies and jobs in the database, over all instances.", "queue", "state"],
  queue_oldest_seconds: ["How long the oldest waiting reply or job has waited.", "queue"],
  last_backup_timestamp_seconds: ["When the latest backup was made, or 0. Absent while none is owed."],
  backup_interval_seconds: ["How often a backup is due. Absent while backups are off."],
} satisfies Record<string, [help: string, ...labels: string[]]>;

/** They are set at each scrape. */
export type Gauges = Record<keyof typeof GAUGES, Gauge>;

export function createGauges(registry: Registry): Gauges {
  const entries = Object.entries(GAUGES).map(([name, [help, ...labels]]) => {
    const metric = gauge(registry, name, help, Object.fromEntries(labels.map((label) => [label, []])));
    // Absent until it is known, where prom-client would say 0.
    if (labels.length === 0) metric.remove();
    return [name, metric];
  });
  return Object.fromEntries(entries);
}
