import { LRUCache } from "lru-cache";
import { MINUTE } from "../config/clock.ts";
import type { Db } from "../db/tables.ts";
import { PERSONA_COLUMNS, toPersona } from "./rows.ts";
import type { Persona } from "./schema.ts";

/** A persona's row without her definition, which is some 25 kB and would be read several times a turn. */
export type PersonaMark = Pick<Persona, "id" | "slug" | "revision" | "state">;

// One that is erased with its author is soon gone from here too.
const definitions = new LRUCache<string, object>({
  maxSize: 8_000_000,
  sizeCalculation: (definition) => JSON.stringify(definition).length,
  ttl: MINUTE,
  ttlAutopurge: true,
  updateAgeOnGet: true,
});

const nameOf = ({ id, revision }: PersonaMark): string => `${id} ${revision}`;

/** As of that mark or later. Null when she has been deleted since. */
export async function personaAt(db: Db, mark: PersonaMark): Promise<Persona | null> {
  const definition = definitions.get(nameOf(mark));
  if (definition) return toPersona({ ...mark, definition });
  const row = await db
    .selectFrom("personas")
    .select(PERSONA_COLUMNS)
    .where("id", "=", mark.id)
    .executeTakeFirst();
  if (!row) return null;
  definitions.set(nameOf(row), row.definition as object);
  return toPersona(row);
}
