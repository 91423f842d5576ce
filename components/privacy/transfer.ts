import { MAX_EXPORT_BYTES } from "@/lib/config/limits.ts";
import type { ImportedExport } from "@/lib/privacy/import/report.ts";
import { call, Refused } from "../ui/request.ts";

const PAYLOAD_TOO_LARGE = 413;
// The browser reads the blob a moment after the click.
const BLOB_KEPT_MS = 60_000;

/** Fetched and not linked to, so that a failure is worded on the page and not saved as a file. */
export async function downloadExport(): Promise<void> {
  const response = await call("me/export");
  const link = document.createElement("a");
  link.download = response.headers.get("content-disposition")?.split('"')[1] ?? "perto.zip";
  link.href = URL.createObjectURL(await response.blob());
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), BLOB_KEPT_MS);
}

export async function uploadExport(file: File): Promise<ImportedExport> {
  if (file.size > MAX_EXPORT_BYTES) throw new Refused({ code: "export_too_large" });
  const body = new FormData();
  body.set("file", file);
  const response = await fetch("/api/v1/me/import", { method: "POST", body });
  if (response.ok) return response.json();
  // A proxy in front of Perto may have a lower limit of its own, and refuses with a page.
  const fromProxy = { code: response.status === PAYLOAD_TOO_LARGE ? "proxy_too_large" : "offline" };
  throw new Refused(await response.json().catch(() => fromProxy));
}
