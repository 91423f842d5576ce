import { z } from "zod";
import { importedExport } from "@/lib/privacy/import/report.ts";
import { operation } from "./describe.ts";

export const PRIVACY_PATHS = {
  "/api/v1/me/export": {
    get: operation({
      summary: "All that is held on you, as a zip that describes itself.",
      gives: z.file(),
      givesType: "application/zip",
    }),
  },
  "/api/v1/me/import": {
    post: operation({
      summary: "Import an export from any Perto.",
      body: z.object({ file: z.file() }),
      bodyType: "multipart/form-data",
      gives: importedExport,
    }),
  },
};
