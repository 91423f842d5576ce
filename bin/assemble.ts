// Writes dist/, which is what an installed Perto runs. It is laid out as the checkout is, so that paths hold in both.
import { execFileSync } from "node:child_process";
import { cpSync, globSync, readFileSync, readlinkSync, rmSync, statSync, writeFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import manifest from "../package.json" with { type: "json" };

const DIST = "dist";

const DATA = ["personas/*/**", "public/**", "supabase/migrations/*", "bench/progression/lines-*.yaml"];

const BUILD = [".next/{BUILD_ID,*.json,*.js}", ".next/{server,static}/**"];

const isShipped = (path: string): boolean =>
  statSync(path).isFile() && !/\.(test\.ts|nft\.json|map)$/.test(path);

/** Node strips no types under node_modules. */
function compile(): void {
  const tsc = ["node_modules/typescript/bin/tsc", "--project", "tsconfig.dist.json"];
  execFileSync(process.execPath, tsc, { stdio: "inherit" });
}

/** Turbopack imports an external package through a link with a hashed name, and npm packs no links. */
function linkedPackages(): [alias: string, name: string][] {
  const folder = ".next/node_modules";
  return globSync(["[!@]*", "@*/*"], { cwd: folder }).map((path) => {
    const alias = path.replaceAll("\\", "/");
    const name = alias.replace(/-[\da-f]{16}$/, "");
    const target = resolve(folder, dirname(alias), readlinkSync(join(folder, alias)));
    if (!(name in manifest.dependencies) || target !== resolve("node_modules", name))
      throw new Error(`The build needs ${target} at run time. List that version in dependencies.`);
    return [alias, name];
  });
}

function copyBuild(): void {
  const here = JSON.stringify(process.cwd()).slice(1, -1);
  const replacements = linkedPackages();
  for (const path of globSync(BUILD).filter(isShipped)) {
    cpSync(path, join(DIST, path));
    if (!/\.js(on)?$/.test(path)) continue;
    let text = readFileSync(path, "utf8");
    for (const [alias, name] of replacements) text = text.replaceAll(alias, name);
    // Next notes there where it built, and does not use that to serve.
    if (path.includes("required-server-files")) text = text.replaceAll(`"${here}"`, '"."');
    writeFileSync(join(DIST, path), text);
  }
}

/** Next would compile next.config.ts at each start, and its plugin would look for the sources. */
async function writeNextConfig(): Promise<void> {
  const PERTO_BUILD_ID = readFileSync(".next/perto-stamp", "utf8");
  Object.assign(process.env, { NODE_ENV: "production", PERTO_BUILD_ID });
  const { turbopack: _, ...config } = (await import("../next.config.ts")).default;
  writeFileSync(join(DIST, "next.config.js"), `export default ${JSON.stringify(config, null, 2)};\n`);
}

rmSync(DIST, { recursive: true, force: true });
compile();
for (const path of globSync(DATA).filter(isShipped)) cpSync(path, join(DIST, path));
copyBuild();
await writeNextConfig();
