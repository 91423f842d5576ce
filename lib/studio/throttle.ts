import { hash } from "node:crypto";
import { sql } from "kysely";
import { MINUTE } from "../config/clock.ts";
import { MAX_MESSAGES_PER_MINUTE } from "../config/limits.ts";
import { Problem } from "../config/problem.ts";
import type { Services } from "../conversation/services.ts";

/** A chat's limit goes by its stored messages, and the studio stores none. So it counts its calls to the model. */
export async function countModelCall(
  { db, clock, settings }: Pick<Services, "db" | "clock" | "settings">,
  userId: string,
): Promise<void> {
  if (!settings.rateLimits) return;
  const now = clock.now().getTime();
  const isOver = sql`abs(${now}::bigint - rate_limits.last_request) >= ${MINUTE}`;
  const { rows } = await sql<{ count: number }>`
    insert into perto.rate_limits (key, count, last_request) values (${`${hash("sha256", userId)}|studio`}, 1, ${now})
    on conflict (key) do update set
      count = case when ${isOver} then 1 else rate_limits.count + 1 end,
      last_request = case when ${isOver} then excluded.last_request else rate_limits.last_request end
    returning count`.execute(db);
  if ((rows[0]?.count ?? 0) > MAX_MESSAGES_PER_MINUTE) throw new Problem("rate_limited");
}
