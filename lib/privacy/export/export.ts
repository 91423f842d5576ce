import type { Person } from "../../accounts/people.ts";
import type { Services } from "../../conversation/services.ts";
import type { Db } from "../../db/tables.ts";
import { loadConversation } from "../../messages/conversations.ts";
import { seatsOf } from "../../rooms/list.ts";
import { type Download, spool } from "../spool.ts";
import { ACCOUNT_DATASETS } from "./account-datasets.ts";
import { type Dataset, PAGE_ROWS, readDataset, type Scope } from "./dataset.ts";
import { describeExport, RELATIONSHIP_DATASETS } from "./describe.ts";
import { FORMAT, folderOf, folderOfPersona, folderOfRoom, MANIFEST, partName, VERSION } from "./layout.ts";
import { PERSONA_DATASETS } from "./persona-datasets.ts";
import { MEMBER_DATASETS, ROOM_DATASET } from "./room-datasets.ts";
import { sillyTavernChat } from "./sillytavern.ts";
import { type TextFile, zipWithChecksums } from "./zip.ts";

// Well under what an import reads of one file, even at four bytes a character.
const PART_CHARACTERS = 2_000_000;

/** JSON arrays with a row on each line. There is always a first, even if it is empty. */
async function* partsOf(db: Db, dataset: Dataset, scope: Scope, folder: string): AsyncGenerator<TextFile> {
  const lines: string[] = [];
  let [part, size] = [1, 0];
  const take = (): TextFile => ({
    name: partName(folder + dataset.file, part++),
    text: [`[\n${lines.splice(0).join(",\n")}\n]\n`],
  });
  for await (const row of readDataset(db, dataset, scope)) {
    if (lines.length === PAGE_ROWS || size >= PART_CHARACTERS) {
      yield take();
      size = 0;
    }
    const line = JSON.stringify(row);
    lines.push(line);
    size += line.length;
  }
  yield take();
}

async function* roomFilesOf(services: Services, person: Person): AsyncGenerator<TextFile> {
  const { db, vault } = services;
  for (const { room } of await seatsOf(services, person)) {
    // Nothing else in its folder names a message, so it needs no end.
    const scope = { vault, conversation: { ...room, lastSeq: Number.POSITIVE_INFINITY } };
    const folder = folderOfRoom(room.id);
    yield* partsOf(db, ROOM_DATASET, { ...scope, id: room.id }, folder);
    for (const dataset of MEMBER_DATASETS) yield* partsOf(db, dataset, { ...scope, id: person.id }, folder);
  }
}

async function* filesOf(services: Services, person: Person, now: Date): AsyncGenerator<TextFile> {
  const { db, vault } = services;
  yield { name: "README.md", text: [describeExport(person.locale)] };
  for (const dataset of ACCOUNT_DATASETS) yield* partsOf(db, dataset, { id: person.id, vault }, "");

  const owned = await db
    .selectFrom("conversations")
    .select(["id", "lastSeq", "createdAt"])
    .where("ownerId", "=", person.id)
    .orderBy("createdAt")
    .execute();
  const relationships: string[] = [];
  for (const row of owned) {
    const loaded = await loadConversation(db, vault, row.id);
    if (!loaded) continue;
    const conversation = { ...loaded, ...row };
    const folder = folderOf(conversation.persona.slug);
    relationships.push(conversation.persona.slug);
    yield { name: `${folder}chat.jsonl`, text: sillyTavernChat(db, conversation, person.name) };
    for (const dataset of RELATIONSHIP_DATASETS)
      yield* partsOf(db, dataset, { id: row.id, vault, conversation }, folder);
  }
  const authored = await db
    .selectFrom("personas")
    .select(["id", "slug"])
    .where("authorId", "=", person.id)
    .orderBy("slug")
    .execute();
  for (const { id, slug } of authored)
    for (const dataset of PERSONA_DATASETS) yield* partsOf(db, dataset, { id, vault }, folderOfPersona(slug));
  yield* roomFilesOf(services, person);
  const personas = authored.map(({ slug }) => slug);
  const manifest = { format: FORMAT, version: VERSION, exportedAt: now, relationships, personas };
  yield { name: MANIFEST, text: [`${JSON.stringify(manifest, null, 2)}\n`] };
}

/** All that is held on a person, as a zip. It asks nothing of them: someone who may not chat has this right too. */
export async function exportAccount(
  services: Services,
  person: Person,
): Promise<Download & { name: string }> {
  const now = services.clock.now();
  const download = await spool(services, person.id, zipWithChecksums(filesOf(services, person, now), now));
  return { ...download, name: `perto-${now.toISOString().slice(0, 10)}.zip` };
}
