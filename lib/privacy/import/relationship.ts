import type { z } from "zod";
import type { Tone } from "../../db/tables.ts";
import { MAX_LEVELS } from "../../persona/limits.ts";
import type { Persona } from "../../persona/schema.ts";
import { folderOf } from "../export/layout.ts";
import type { Archive, Part } from "./archive.ts";
import { conversationRow, type ListName, type RowOf, relationshipRow, rowSchemas } from "./rows.ts";

/** One relationship in an export. Its lists are unpacked and checked each time that they are read. */
export type Incoming = {
  persona: Persona;
  conversation: z.infer<typeof conversationRow>;
  tone: Tone;
  lists: ListName[];
  parts<Name extends ListName>(name: Name): AsyncGenerator<Part<RowOf<Name>>>;
};

export async function openRelationship(archive: Archive, persona: Persona): Promise<Incoming> {
  const folder = folderOf(persona.slug);
  const conversation = await archive.only(`${folder}conversation`, conversationRow);
  const { tone } = await archive.only(`${folder}relationship`, relationshipRow);
  // A relationship keeps its level when an author takes some away.
  const schemas = rowSchemas(conversation, persona.state === "bundled" ? persona.levels.length : MAX_LEVELS);
  return {
    persona,
    conversation,
    tone: persona.romance ? tone : "friendship",
    lists: Object.keys(schemas) as ListName[],
    parts: <Name extends ListName>(name: Name) =>
      archive.parts(folder + name, schemas[name] as z.ZodType as z.ZodType<RowOf<Name>>),
  };
}
