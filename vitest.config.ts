import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["{lib,test,personas,components}/**/*.test.ts"],
    globalSetup: "test/global-setup.ts",
    setupFiles: "test/one-connection.ts",
    tags: [
      {
        name: "slow",
        description: "Starts whole programs, or embeds a long chat. CI takes these only with --all.",
      },
      {
        name: "pglite",
        description: "About the embedded database and its folder.",
        skip: Boolean(process.env.TEST_DATABASE_URL),
      },
    ],
    // Only against hangs: no test passes or fails by its speed.
    testTimeout: 180_000,
    hookTimeout: 180_000,
    maxWorkers: 2,
    // Files share a worker's modules, so imports, regexes and PGlite are compiled once. Each has its own database.
    isolate: false,
    // Nothing may depend on the server's zone, so the tests run in an odd one.
    env: { TZ: "Pacific/Chatham" },
  },
  resolve: { alias: { "@": import.meta.dirname } },
});
