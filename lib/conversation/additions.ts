import { type Selectable, sql } from "kysely";
import type { Db, Tables, Tone } from "../db/tables.ts";
import { revive } from "../db/together.ts";
import { PULSE_COLUMNS, PULSE_JOINS, type Pulse, type PulseRow, toPulse } from "../messages/pulse.ts";
import type { Standing } from "../progression/standing.ts";

/** What a stream has read of a chat: up to which entry, which relationship, and up to which weighed message. */
export type Known = Pick<Pulse, "conversationId" | "lastSeq" | "relationship"> & { weighedSeq: number };

export type MessageRow = Selectable<Tables["messages"]>;

/** What a chat has gained since, still sealed. The messages are oldest first, and cut off at `MOST_ADDED`. */
export type Additions = {
  pulse: Pulse;
  userMessages: number;
  /** Null unless it has changed. */
  changed: { tone: Tone; standing: Standing | null } | null;
  /** The user's latest message, and how its reply stands. */
  asked: { id: string; isOpen: boolean; hasFailed: boolean } | null;
  messages: (MessageRow & { stopped: boolean })[];
  perceptions: { messageId: string; sealedPerception: Uint8Array }[];
};

type Row = PulseRow &
  Pick<Additions, "userMessages" | "changed" | "asked"> & {
    place: number;
    messages: Record<string, unknown>[] | null;
    perceptions: Record<string, unknown>[] | null;
  };

const MOST_ADDED = 8;

/** One statement for them all. It gives nothing for a conversation that is gone. */
export async function readAdditions(db: Db, known: Known[]): Promise<(Additions | undefined)[]> {
  const { rows } = await sql<Row>`
    select place::integer, ${PULSE_COLUMNS}, user_messages,
      case when md5(concat(tone, standing)) <> known.relationship
        then json_build_object('tone', tone, 'standing', standing) end as changed,
      (select json_build_object('id', asked.id, 'isOpen', status in ('waiting', 'streaming'), 'hasFailed', status = 'failed')
        from (select id, reply_id from perto.messages
          where conversation_id = conversations.id and author_id is not null and seq > 0
          order by seq desc limit 1) as asked
        join perto.replies on conversation_id = conversations.id and replies.id = asked.reply_id) as asked,
      case when conversations.last_seq > known.last_seq then (select json_agg(added order by seq) from (
        select *, coalesce((select status = 'stopped' from perto.replies
          where conversation_id = messages.conversation_id and id = messages.id), false) as stopped
        from perto.messages where conversation_id = conversations.id and seq > known.last_seq
        order by seq limit ${MOST_ADDED}) as added) end as messages,
      (select json_agg(weighed) from (select message_id, sealed_perception from perto.trust_events
        where conversation_id = conversations.id and seq > known.weighed_seq
        order by seq desc limit ${MOST_ADDED}) as weighed) as perceptions
    from unnest(
      ${known.map(({ conversationId }) => conversationId)}::uuid[], ${known.map(({ lastSeq }) => lastSeq)}::integer[],
      ${known.map(({ relationship }) => relationship)}::text[], ${known.map(({ weighedSeq }) => weighedSeq)}::integer[]
    ) with ordinality as known (id, last_seq, relationship, weighed_seq, place)
    cross join lateral (select * from perto.conversations where id = known.id offset 0) as conversations
    ${PULSE_JOINS}`.execute(db);

  const found = new Map(rows.map((row) => [row.place - 1, row]));
  return known.map((_, index) => {
    const row = found.get(index);
    return (
      row && {
        pulse: toPulse(row),
        userMessages: row.userMessages,
        changed: row.changed,
        asked: row.asked,
        messages: revive(row.messages ?? []) as Additions["messages"],
        perceptions: revive(row.perceptions ?? []) as Additions["perceptions"],
      }
    );
  });
}
