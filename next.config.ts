import type { NextConfig } from "next";
import createNextIntlPlugin from "next-intl/plugin";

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
  ],
  poweredByHeader: false,
  // In development Next prints the arguments of server actions, an API key among them, and addresses with their search words.
  logging: { serverFunctions: false, incomingRequests: false },
  // `npm run check` does this, and a newcomer should not wait for it.
  typescript: { ignoreBuildErrors: true },
};

export default createNextIntlPlugin("./app/translations.ts")(config);
