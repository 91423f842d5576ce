import { readdir, readFile } from "node:fs/promises";
import { join } from "node:path";
import { parse, YAMLError } from "yaml";
import { z } from "zod";
import { StartError } from "../config/start-error.ts";
import { loadAnalysers } from "../signals/load-analysers.ts";
import { findBrokenLinks, findFaults } from "./faults.ts";
import { type PersonaSource, pageSchema, profileSchema, progressionSchema } from "./schema.ts";

async function readYaml<T>(path: string, schema: z.ZodType<T>): Promise<T> {
  try {
    return schema.parse(parse(new TextDecoder().decode(await readFile(path)), { logLevel: "error" }));
  } catch (error) {
    if (error instanceof z.ZodError) throw new StartError(`${path}:\n${z.prettifyError(error)}`);
    // Only the first line: the rest quotes the file, which may be a locked page.
    if (error instanceof YAMLError) throw new StartError(`${path}: ${error.message.split("\n")[0]}`);
    throw new StartError(`${path} cannot be read.`, { cause: error });
  }
}

export async function readPersona(folder: string): Promise<PersonaSource> {
  const profile = await readYaml(join(folder, "persona.yaml"), profileSchema);
  const progression = await readYaml(join(folder, "progression.yaml"), progressionSchema);
  const files = (await readdir(join(folder, "pages"))).filter((file) => /\.ya?ml$/i.test(file)).sort();
  const pages = await Promise.all(
    files.map((file) => readYaml(join(folder, "pages", file), z.array(pageSchema))),
  );

  const source = { definition: { ...profile, progression }, pages: pages.flat() };
  const faults = [...findFaults(source, await loadAnalysers()), ...findBrokenLinks(source.pages)];
  if (faults.length > 0) throw new StartError(`${folder}: ${faults.join("; ")}.`);
  return source;
}

export async function readPersonas(root: string): Promise<PersonaSource[]> {
  const folders = (await readdir(root, { withFileTypes: true })).filter((entry) => entry.isDirectory());
  return Promise.all(folders.map((folder) => readPersona(join(root, folder.name))));
}
