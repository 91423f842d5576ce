import type { NextConfig } from "next";
import createNextIntlPlugin from "next-intl/plugin";
import { hostedHeaders } from "./lib/accounts/hosted-headers.ts";

/** Vercel runs the bundles alone, with only the files that are traced or named here, and at most 250 MB of them. */
const ON_VERCEL: NextConfig = {
  headers: async () => hostedHeaders(),
  outputFileTracingIncludes: {
    "/**": [
      "personas/**",
      "supabase/migrations/**",
      "public/avatars/**",
      "lib/signals/analysers/*",
      // It finds its binary by a search that tracing cannot follow.
      "node_modules/fs-native-extensions/prebuilds/linux-*/*.node",
    ],
  },
  outputFileTracingExcludes: {
    "/**": ["node_modules/{node-llama-cpp,@node-llama-cpp,@electric-sql}/**"],
  },
};

const config: NextConfig = {
  // These hold native code or WebAssembly, or must be one copy for the whole process.
  serverExternalPackages: [
    "@electric-sql/pglite",
    "@electric-sql/pglite-pgvector",
    "fs-native-extensions",
    "ipull",
    "kysely",
    "node-llama-cpp",
    "pg-boss",
    "prom-client",
  ],
  poweredByHeader: false,
  // bin/server/compress.ts does it, since Next leaves out the JSON of routes.
  compress: false,
  // The same source gives the same build, so that instances built apart can answer each other's pages.
  generateBuildId: () => process.env.PERTO_BUILD_ID ?? null,
  // A lockfile in a folder above would otherwise move the root, and put local paths in the build.
  turbopack: { root: process.cwd() },
  // With `isrFlushToDisk` below, Next writes nothing into a package that may be read-only.
  images: { unoptimized: true },
  experimental: {
    // Nothing reads a build's source maps, and they were two thirds of its size.
    turbopackSourceMaps: process.env.NODE_ENV === "development",
    // Loading every page at the start takes time and memory for some that are never opened.
    preloadEntriesOnStart: false,
    isrFlushToDisk: false,
  },
  // In development Next prints the arguments of server actions, an API key among them, and addresses with their search words.
  logging: { serverFunctions: false, incomingRequests: false },
  // `npm run check` does this, and a newcomer should not wait for it.
  typescript: { ignoreBuildErrors: true },
  ...(process.env.VERCEL === "1" && ON_VERCEL),
};

export default createNextIntlPlugin("./app/translations.ts")(config);
