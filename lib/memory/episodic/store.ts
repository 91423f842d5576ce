import { sql } from "kysely";
import { anyOf } from "../../db/any-of.ts";
import type { Db } from "../../db/tables.ts";
import type { Locale } from "../../i18n/locale.ts";
import { LOG_START } from "../../messages/log.ts";
import { type Sealable, unsealText } from "../../messages/sealed-text.ts";
import type { Said } from "./episode.ts";

// Search reads few of a message's columns, and as one JSON value, which PGlite hands over faster than rows.

/** A message of the log. `said` is null when it may not be remembered. `usedIds` were in a reply's notes. */
export type Entry = { seq: number; said: Said | null; usedIds: readonly string[] };

/** What came after the places asked about. `keyIds` are the key messages, as far as the thread has got: `threadSeq`. */
export type News = {
  revision: number;
  claimsRevision: number;
  entries: Entry[];
  keyIds: string[];
  threadSeq: number;
};

type Packed = [
  id: string,
  seq: number,
  isUsers: boolean,
  language: Locale,
  at: string,
  text: string,
  speaker: string | null,
];

const PACKED = sql`json_build_array(id, seq, author_id is not null, language, at,
  encode(sealed_text, 'base64'), encode(sealed_speaker, 'base64'))`;
const IS_REMEMBERED = sql`memorable and not (forgotten or refused or veiled)`;

function unpack(conversation: Sealable, [id, seq, isUsers, language, at, text, speaker]: Packed): Said {
  const open = (row: string, sealed: string): string =>
    unsealText(conversation, row, Buffer.from(sealed, "base64"));
  return {
    id,
    seq,
    role: isUsers ? "user" : "assistant",
    language,
    at: new Date(at),
    text: open(id, text),
    speaker: speaker && open(`${id}/speaker`, speaker),
  };
}

/** One statement, so that all of it is of the revision that it gives. */
export async function readNews(
  db: Db,
  conversation: Sealable,
  after: { lastSeq: number; threadSeq: number },
  limit: number,
): Promise<News> {
  const { id, startsAfter = LOG_START } = conversation;
  type Row = Omit<News, "entries"> & { entries: [number, Packed | null, string[] | null][] | null };
  const { rows } = await sql<Row>`
    select revision, claims_revision,
      (select json_agg(json_build_array(seq, case when ${IS_REMEMBERED} then ${PACKED} end,
          (select recalled -> 'messageIds' from perto.replies
            where conversation_id = ${id} and id = later.id and later.author_id is null and later.seq > 0)) order by seq)
        from (select * from perto.messages
          where conversation_id = ${id} and seq > ${Math.max(after.lastSeq, startsAfter)}
          order by seq limit ${limit}) as later) as entries,
      notes.*
    from perto.conversations, (
      select coalesce(json_agg(message_id) filter (where is_key), '[]') as key_ids, coalesce(max(seq), 0) as thread_seq
      from perto.thread_notes where conversation_id = ${id} and seq > ${after.threadSeq}) as notes
    where id = ${id}`.execute(db);
  const [row] = rows;
  if (!row) throw new Error("The conversation is gone.");
  const entries = (row.entries ?? []).map(([seq, packed, usedIds]) => {
    return { seq, said: packed && unpack(conversation, packed), usedIds: usedIds ?? [] };
  });
  return { ...row, entries };
}

/** Those of them that may still be remembered, by id. */
export async function readEpisodes(
  db: Db,
  conversation: Sealable,
  ids: string[],
): Promise<Map<string, Said>> {
  if (ids.length === 0) return new Map();
  const { id, startsAfter = LOG_START } = conversation;
  const { rows } = await sql<{ found: Packed[] | null }>`
    select json_agg(${PACKED}) as found from perto.messages
    where conversation_id = ${id} and id = ${anyOf(ids)} and ${IS_REMEMBERED}`.execute(db);
  // Not in the query, where a planner with no statistics would take the index on seq and read the whole log.
  const visible = (rows[0]?.found ?? []).filter(([, seq]) => seq > startsAfter);
  return new Map(visible.map((packed) => [packed[0], unpack(conversation, packed)]));
}
