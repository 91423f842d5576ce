import { hash } from "node:crypto";
import { strFromU8, strToU8, unzipSync, zipSync } from "fflate";
import { getPerson } from "../lib/accounts/people.ts";
import { exportAccount } from "../lib/privacy/export/export.ts";

const mapValues = (object, change) =>
  Object.fromEntries(Object.entries(object).map(([name, value]) => [name, change(value)]));

export async function exportOf(runtime, userId) {
  const { body } = await exportAccount(runtime, await getPerson(runtime.db, userId));
  return new Response(body).bytes();
}

/** Each file's text, by its name. */
export const unzip = (zip) => mapValues(unzipSync(zip), (bytes) => strFromU8(bytes));

export const zip = (files) => zipSync(mapValues(files, (text) => strToU8(text)));

/** With new checksums, as someone who has edited an export would. */
export function repack({ SHA256SUMS: _, ...files }) {
  const sums = Object.entries(files).map(([name, text]) => `${hash("sha256", text)}  ${name}\n`);
  return zip({ ...files, SHA256SUMS: sums.join("") });
}
