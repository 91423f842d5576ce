import type { Db } from "../db/tables.ts";
import type { Locale } from "../i18n/locale.ts";
import type { Conversation } from "../messages/conversations.ts";
import type { Persona } from "../persona/schema.ts";
import { asSlug, getPersona } from "../persona/store.ts";
import type { RoomView } from "./views.ts";

/** The members go on talking, and she answers no more. */
export const isGone = ({ state }: Persona): boolean => state === "retired";

export function viewPersona(persona: Persona, locale: Locale): RoomView["persona"] {
  return {
    slug: persona.slug,
    name: persona.name,
    tagline: persona.tagline[locale],
    isGone: isGone(persona),
  };
}

/** For a stream or a writer, which may have opened the room before her author took her away. */
export async function personaNow(db: Db, room: Conversation): Promise<Persona> {
  const { personaId } = await db
    .selectFrom("conversations")
    .select("personaId")
    .where("id", "=", room.id)
    .executeTakeFirstOrThrow();
  return personaId === room.persona.id ? room.persona : getPersona(db, personaId);
}

/** For her picture. Sharing a room with a private persona opens nothing else of hers. */
export async function personaMetInRoom(db: Db, userId: string, slug: string): Promise<Persona | null> {
  const row = await db
    .selectFrom("roomMembers")
    .innerJoin("conversations", "conversations.id", "conversationId")
    .innerJoin("personas", "personas.id", "personaId")
    .select("personaId")
    .where("userId", "=", userId)
    .where("slug", "=", asSlug(slug))
    .executeTakeFirst();
  return row ? getPersona(db, row.personaId) : null;
}
