import { readdir } from "node:fs/promises";
import { packagePath } from "../config/package-path.ts";
import type { Analyser, Analysers } from "./analyser.ts";

/** Every file in `analysers/`, so that adding one needs no list kept up. */
export async function loadAnalysers(): Promise<Analysers> {
  const files = await readdir(packagePath("lib", "signals", "analysers"));
  // In an installed package they are compiled, and so is the extension in the import below.
  const names = files.flatMap((file) => /^([a-z-]+)\.[jt]s$/.exec(file)?.[1] ?? []).sort();
  return new Map(
    await Promise.all(
      names.map(
        async (name): Promise<[string, Analyser]> => [
          name,
          (await import(`./analysers/${name}.ts`)).analyser,
        ],
      ),
    ),
  );
}
