import { CATALOGS } from "../../i18n/catalog.ts";
import type { Locale } from "../../i18n/locale.ts";
import { ACCOUNT_DATASETS, TABLES_LEFT_OUT } from "./account-datasets.ts";
import type { Dataset } from "./dataset.ts";
import { folderOf, folderOfPersona, folderOfRoom, MANIFEST } from "./layout.ts";
import { LOG_DATASETS } from "./log-datasets.ts";
import { MEMORY_DATASETS } from "./memory-datasets.ts";
import { PERSONA_DATASETS } from "./persona-datasets.ts";
import { MEMBER_DATASETS, ROOM_DATASET } from "./room-datasets.ts";
import { STATISTICS_DATASETS } from "./statistics-datasets.ts";

export const RELATIONSHIP_DATASETS: Dataset[] = [...LOG_DATASETS, ...MEMORY_DATASETS, ...STATISTICS_DATASETS];

export const ROOM_DATASETS: Dataset[] = [ROOM_DATASET, ...MEMBER_DATASETS];

const FOLDER = folderOf("<persona>");

const MANIFEST_FIELDS = {
  format: "What kind of file this is.",
  version: "The version of that format.",
  exportedAt: "When it was made.",
  relationships: "The personas that it has a folder for.",
  personas: "Your own personas, each of which has a folder under personas/.",
};

const CHAT_FIELDS = {
  user_name: "In the first line: your name.",
  character_name: "In the first line: the persona's name.",
  create_date: "In the first line: when you first met.",
  chat_metadata: "In the first line: always empty.",
  name: "Who wrote the message.",
  is_user: "Whether you did.",
  is_system: "Whether it is kept out of prompts, because it was forgotten or refused.",
  send_date: "When it was written.",
  mes: "What it says.",
  extra: "It has ai_generated: true on all of the persona's text.",
};

function section(path: string, about: string, fields: Dataset["fields"], leftOut: object = {}): string[] {
  const described = Object.entries(fields).map(
    ([name, field]) => `- \`${name}\`: ${typeof field === "string" ? field : field.about}`,
  );
  const omitted = [...Map.groupBy(Object.entries(leftOut), ([, reason]) => reason)].map(
    ([reason, columns]) => `- Left out: ${columns.map(([name]) => name).join(", ")}. ${reason}`,
  );
  return [`## ${path}`, about, [...described, ...omitted].join("\n")];
}

/** The export's README: what it is, in the user's language, and then each field of each file. */
export function describeExport(locale: Locale): string {
  const { title, about } = CATALOGS[locale].exportReadme;
  const of = (folder: string) => (dataset: Dataset) =>
    section(`${folder}${dataset.file}.json`, dataset.about, dataset.fields, dataset.leftOut);
  const blocks = [
    `# ${title}`,
    about,
    ...section(MANIFEST, "What this export holds.", MANIFEST_FIELDS),
    ...ACCOUNT_DATASETS.flatMap(of("")),
    ...section(`${FOLDER}chat.jsonl`, "The chat in SillyTavern's format, a message a line.", CHAT_FIELDS),
    ...RELATIONSHIP_DATASETS.flatMap(of(FOLDER)),
    ...PERSONA_DATASETS.flatMap(of(folderOfPersona("<persona>"))),
    ...ROOM_DATASETS.flatMap(of(folderOfRoom("<id>"))),
    ...section("Not in this export", "The server's other tables.", {}, TABLES_LEFT_OUT),
  ];
  return `${blocks.join("\n\n")}\n`;
}
