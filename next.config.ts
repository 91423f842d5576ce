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
  headers: async () => [
    {
      source: "/:path*",
      headers: [
        { key: "Content-Security-Policy", value: "frame-ancestors 'none'" },
        { key: "X-Content-Type-Options", value: "nosniff" },
        // One-time links carry their token in the path.
        { key: "Referrer-Policy", value: "same-origin" },
      ],
    },
  ],
};

export default createNextIntlPlugin("./app/translations.ts")(config);
