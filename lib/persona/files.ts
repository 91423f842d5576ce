import { readdir, readFile } from "node:fs/promises";
import { join } from "node:path";
import { parse, YAMLError } from "yaml";
import { z } from "zod";
import { StartError } from "../config/start-error.ts";
import type { Analysers } from "../signals/analyser.ts";
import { loadAnalysers } from "../signals/load-analysers.ts";
import {
  type PersonaSource,
  type ProgressionRules,
  pageSchema,
  profileSchema,
  progressionSchema,
} from "./schema.ts";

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

function findUnknownSignals({ weights, guards, gates }: ProgressionRules, analysers: Analysers): string[] {
  const named = {
    earns: [weights, ...gates.map((gate) => gate.behaviours)].flatMap(Object.keys),
    offends: Object.keys(guards),
  };
  return Object.entries(named).flatMap(([effect, names]) => {
    const known = [...analysers].flatMap(([name, analyser]) => (analyser.effect === effect ? name : []));
    return [...new Set(names).difference(new Set(known))].map(
      (name) => `progression.yaml names "${name}", which is not one of: ${known.join(", ")}`,
    );
  });
}

function findFaults({ definition, pages }: PersonaSource): string[] {
  const ids = pages.map((page) => page.id);
  const faults = pages.flatMap((page, index) => [
    ...(ids.indexOf(page.id) === index ? [] : [`two pages have the id "${page.id}"`]),
    ...(page.level <= definition.levels.length ? [] : [`page "${page.id}" is above the last level`]),
    ...(Object.hasOwn(definition.subjects, page.subject) ? [] : [`page "${page.id}" has an unknown subject`]),
    ...page.related
      .filter((id) => !ids.includes(id))
      .map((id) => `page "${page.id}" names a missing page, "${id}"`),
  ]);
  if (definition.progression.gates.length !== definition.levels.length - 1) {
    faults.push("progression.yaml needs one gate for each level after the first");
  }
  if ((definition.romance?.fromLevel ?? 1) > definition.levels.length)
    faults.push("romance starts above the last level");
  return faults;
}

export async function readPersona(folder: string): Promise<PersonaSource> {
  const profile = await readYaml(join(folder, "persona.yaml"), profileSchema);
  const progression = await readYaml(join(folder, "progression.yaml"), progressionSchema);
  const files = (await readdir(join(folder, "pages"))).filter((file) => /\.ya?ml$/i.test(file)).sort();
  const pages = await Promise.all(
    files.map((file) => readYaml(join(folder, "pages", file), z.array(pageSchema))),
  );

  const source = { definition: { ...profile, progression }, pages: pages.flat() };
  const faults = [...findFaults(source), ...findUnknownSignals(progression, await loadAnalysers())];
  if (faults.length > 0) throw new StartError(`${folder}: ${faults.join("; ")}.`);
  return source;
}

export async function readPersonas(root: string): Promise<PersonaSource[]> {
  const folders = (await readdir(root, { withFileTypes: true })).filter((entry) => entry.isDirectory());
  return Promise.all(folders.map((folder) => readPersona(join(root, folder.name))));
}
