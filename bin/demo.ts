import { loadEnvFile } from "../lib/config/env-file.ts";
import { StartError } from "../lib/config/start-error.ts";
import { describeDemo, print } from "./demo/describe.ts";
import { realDataFolders } from "./demo/environment.ts";
import { claimFolder, emptyFolder, type Filled, markFilled, readFilled } from "./demo/folder.ts";
import { DEFAULT_RECIPE, type Options, type Recipe, readOptions, USAGE } from "./demo/options.ts";
import { requireFreePort, serve } from "./demo/serve.ts";

function requireSameRecipe(asked: Partial<Recipe>, { recipe }: Filled, dir: string): void {
  if (Object.entries(asked).every(([name, value]) => recipe[name as keyof Recipe] === value)) return;
  const flags = `--users ${recipe.users} --days ${recipe.days}${recipe.encoder ? " --encoder" : ""}`;
  throw new StartError(
    `${dir} was filled with ${flags}. Add --fresh to replace it, or choose another --dir.`,
  );
}

async function ensureFilled(options: Options): Promise<Filled> {
  const { dir } = options;
  claimFolder(dir, realDataFolders(process.env));
  const kept = options.fresh ? null : readFilled(dir);
  if (kept) {
    requireSameRecipe(options.recipe, kept, dir);
    console.log("Using the demo data from before. --fresh plays it again, up to today.");
    return kept;
  }
  emptyFolder(dir);
  console.log(`Filling ${dir} with simulated users. If this is interrupted, the next run starts over.`);
  // The engine takes seconds to load, which a kept folder and a mistyped flag need not wait for.
  const { fill } = await import("./demo/fill.ts");
  const filled = await fill(process.env, options, { ...DEFAULT_RECIPE, ...options.recipe });
  markFilled(dir, filled);
  return filled;
}

async function demo(): Promise<number> {
  const options = readOptions(process.argv.slice(2));
  if (options.help) {
    console.log(USAGE);
    return 0;
  }
  // Only to learn where the models are cached, and which folder is the real one.
  loadEnvFile();
  // The launcher has died. An unfinished folder is filled again, so there is nothing to save.
  process.on("disconnect", () => process.exit(1));
  if (options.serve) await requireFreePort(options.port);
  const filled = await ensureFilled(options);
  if (options.serve) return serve(process.env, options, filled);
  print(describeDemo(filled, options.dir));
  return 0;
}

demo().then(process.exit, (error: unknown) => {
  console.error("The demo cannot start.", error instanceof StartError ? error.message : error);
  process.exit(1);
});
