import { readdirSync } from "node:fs";
import { sql } from "kysely";
import { describe, expect, onTestFinished, test } from "vitest";
import { runProgram } from "../../test/program.ts";
import { emptyStorage } from "../../test/storage.ts";
import { useWorld } from "../../test/world.ts";

const NAMES = readdirSync("supabase/migrations").map((file) => file.replace(/\.sql$/, ""));

const migrate = (env, ...words) =>
  runProgram([process.execPath, "--liftoff-only", "bin/migrate.ts", ...words], {
    PERTO_ENV_FILE: "",
    ...env,
  });

test("a dry run names what is missing and leaves it so, and a real one applies it", async () => {
  const { env, remove } = await emptyStorage();
  onTestFinished(remove);
  expect(await migrate(env, "--force")).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('"--force"'),
  });
  expect((await migrate(env, "--dry-run")).stdout).toBe(
    `${NAMES.length} migrations to apply:\n  ${NAMES.join("\n  ")}\n`,
  );
  const applied = await migrate(env);
  expect(applied.code).toBe(0);
  expect(applied.stdout.match(/(?<=^Applied ).*/gm)).toEqual(NAMES);
  expect((await migrate(env, "status")).stdout).toBe("The database is up to date.\n");
});

describe("while a server holds the embedded database", { tags: ["pglite"] }, () => {
  const world = useWorld();

  test("it names what is missing, and says what to do", async () => {
    const { db, settings } = world.runtime;
    const version = NAMES.at(-1).split("_")[0];
    await sql`delete from supabase_migrations.schema_migrations where version = ${version}`.execute(db);
    const refused = await migrate({ PERTO_DATA_DIR: settings.dataDir });
    expect(refused.code).toBe(1);
    expect(refused.stderr).toMatch(
      new RegExp(`^1 migration to apply:\n  ${version}.*Stop it and run this again`, "s"),
    );
  });
});
