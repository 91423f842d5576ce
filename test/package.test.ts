import { execFileSync } from "node:child_process";
import { existsSync, lstatSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { runProgram } from "./program.ts";
import { startScriptedModel } from "./scripted-model.ts";
import { adult, client, scriptedEnv, startServer } from "./server.ts";
import { scratchFolder } from "./storage.ts";

const LONG = { tags: ["slow"], timeout: 1_200_000 };

async function npm(words, cwd = undefined) {
  const { code, stdout, stderr } = await runProgram(["npm", ...words], process.env, cwd);
  expect(code, stderr).toBe(0);
  return stdout;
}

const listWithTimes = (folder) =>
  readdirSync(folder, { recursive: true }).map((path) => `${path} ${lstatSync(join(folder, path)).mtimeMs}`);

test(
  "packed and installed elsewhere, it serves a chat and leaves its own folder as it was",
  LONG,
  async () => {
    const { path, remove } = await scratchFolder();
    const model = await startScriptedModel();
    onTestFinished(() => Promise.all([model.close(), remove()]));
    const tarball = join(path, (await npm(["pack", "--pack-destination", path])).trim().split("\n").at(-1));
    const packed = execFileSync("tar", ["-tzf", tarball], { encoding: "utf8" }).split("\n");
    expect(packed.filter((file) => /\.test\.|\/(e2e|test|cases|cache)\//.test(file))).toEqual([]);

    // A local install, where the dependencies lie beside the package and not inside it.
    const [project, home] = [join(path, "project"), join(path, "home")];
    for (const folder of [project, home]) mkdirSync(folder);
    await npm(
      ["install", "--prefix", project, "--no-audit", "--no-fund", "--prefer-offline", tarball],
      project,
    );
    const installed = join(project, "node_modules/perto");
    const texts = packed
      .filter((file) => /\.js(on)?$/.test(file))
      .map((file) => file.replace("package", installed));
    expect(texts.filter((file) => readFileSync(file, "utf8").includes(process.cwd()))).toEqual([]);
    const before = listWithTimes(project);

    const perto = join(project, "node_modules/.bin/perto");
    const settings = Object.entries({ ...scriptedEnv(model), PERTO_DATA_DIR: "data" });
    writeFileSync(join(home, ".env"), settings.map((pair) => pair.join("=")).join("\n"));
    const env = {
      PERTO_ENV_FILE: undefined,
      NODE_COMPILE_CACHE: undefined,
      XDG_CACHE_HOME: join(path, "cache"),
    };
    const server = await startServer(env, ["sh", "-c", 'cd "$0" && exec "$1" start', home, perto]);
    onTestFinished(() => server.stop());

    const user = await adult(server.url);
    model.next("Hello from the package.");
    expect((await user.say("Hello")).body.reply.text).toBe("Hello from the package.");
    const page = await (await user.fetch("/chat/ana")).text();
    expect(page).toContain("Hello from the package.");
    const assets = page.match(/\/_next\/static\/[\w./~-]+\.(css|js)/g);
    expect(assets.some((asset) => asset.endsWith(".css"))).toBe(true);
    for (const url of [
      ...new Set(assets),
      "/avatars/ana.svg",
      "/manifest.webmanifest",
      "/rooms/new",
      "/studio",
      "/settings",
    ])
      expect((await user.fetch(url)).status, url).toBe(200);
    expect((await client(server.url).fetch("/no-such-page")).status).toBe(404);

    const run = (...words) => runProgram([perto, ...words], { ...env, PORT: server.port }, home);
    expect(await run("doctor")).toMatchObject({
      code: 0,
      stdout: expect.stringContaining("A Perto is serving"),
    });
    expect((await run("admin", "staff")).stdout).toContain("perto admin role");
    expect((await run("backup", "copy.backup")).code).toBe(0);
    expect(await server.stop()).toBe(0);
    expect((await run("demo", "--users", "2", "--days", "1", "--dir", "demo", "--no-serve")).code).toBe(0);

    for (const made of ["data/master.key", "copy.backup", "demo"])
      expect(existsSync(join(home, made)), made).toBe(true);
    expect(listWithTimes(project)).toEqual(before);
  },
);
