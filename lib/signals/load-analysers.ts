import { readdir } from "node:fs/promises";
import { join } from "node:path";
import type { Analyser, Analysers } from "./analyser.ts";

/** Every file in `analysers/`, so that adding one needs no list kept up. */
export async function loadAnalysers(): Promise<Analysers> {
  const files = await readdir(join(process.cwd(), "lib", "signals", "analysers"));
  const names = files.flatMap((file) => /^([a-z-]+)\.ts$/.exec(file)?.[1] ?? []).sort();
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
