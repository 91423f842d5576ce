import { json, readUpload, route } from "@/app/api/http.ts";
import { MAX_EXPORT_BYTES } from "@/lib/config/limits.ts";
import { importExport } from "@/lib/privacy/import/import.ts";

export const POST = route(async ({ request, person, runtime }) =>
  json(await importExport(runtime, person, await readUpload(request, MAX_EXPORT_BYTES, "export_too_large"))),
);
