import type { AuthorsView } from "@/lib/persona/authoring.ts";
import type { ImportedCard } from "@/lib/persona/cards/import-card.ts";
import type { Change } from "@/lib/studio/edits.ts";
import type { Layer } from "@/lib/studio/layers.ts";
import type { PreviewTurn } from "@/lib/studio/preview.ts";
import type { PreviewRequest } from "@/lib/studio/preview-request.ts";
import type { Unsaved } from "@/lib/studio/save.ts";
import { Refused } from "../ui/request.ts";

const PAYLOAD_TOO_LARGE = 413;
// The browser reads the blob a moment after the click.
const BLOB_KEPT_MS = 60_000;

export class NotSaved extends Refused {
  readonly unsaved: Unsaved;

  constructor(body: ConstructorParameters<typeof Refused>[0] & Unsaved) {
    super(body);
    this.unsaved = body;
  }
}

async function request(path: string, init?: RequestInit, Refusal = Refused): Promise<Response> {
  const response = await fetch(`/api/${path}`, init);
  if (response.ok) return response;
  // A proxy in front of Perto may have a lower limit of its own, and refuses with a page.
  const fromProxy = { code: response.status === PAYLOAD_TOO_LARGE ? "proxy_too_large" : "offline" };
  throw new Refusal(await response.json().catch(() => fromProxy));
}

function asJson(method: string, body: object, signal?: AbortSignal): RequestInit {
  return { method, headers: { "content-type": "application/json" }, body: JSON.stringify(body), signal };
}

function asUpload(method: string, file: File): RequestInit {
  const body = new FormData();
  body.set("file", file);
  return { method, body };
}

export const readPersona = async (slug: string): Promise<AuthorsView> =>
  (await request(`studio/${slug}`)).json();

export async function savePersona(slug: string, revision: string, edits: Change[]): Promise<AuthorsView> {
  const changes = edits.map(({ part, value }) => ({ part, value }));
  return (await request(`studio/${slug}`, asJson("PATCH", { revision, changes }), NotSaved)).json();
}

export async function sendPreview(
  slug: string,
  turn: PreviewRequest,
  signal: AbortSignal,
): Promise<PreviewTurn> {
  return (await request(`studio/${slug}/preview`, asJson("POST", turn, signal))).json();
}

export async function askForLayers(
  slug: string,
  passage: string,
  levels: number,
  signal: AbortSignal,
): Promise<Layer[]> {
  const response = await request(`studio/${slug}/layers`, asJson("POST", { passage, levels }, signal));
  return (await response.json()).layers;
}

export const uploadCard = async (file: File): Promise<ImportedCard> =>
  (await request("v1/personas", asUpload("POST", file))).json();

export const uploadLorebook = async (slug: string, file: File): Promise<ImportedCard> =>
  (await request(`v1/personas/${slug}/lorebook`, asUpload("POST", file))).json();

export const changeAvatar = (slug: string, file: File | null): Promise<Response> =>
  request(`v1/personas/${slug}/avatar`, file ? asUpload("PUT", file) : { method: "DELETE" });

export const deletePersona = (slug: string): Promise<Response> =>
  request(`v1/personas/${slug}`, { method: "DELETE" });

/** Fetched and not linked to, so that a failure is worded on the page and not saved as a file. */
export async function downloadCard(slug: string, spec: string, format: string): Promise<void> {
  const response = await request(`v1/personas/${slug}/export?${new URLSearchParams({ spec, format })}`);
  const link = document.createElement("a");
  link.download = response.headers.get("content-disposition")?.split('"')[1] ?? `persona.${format}`;
  link.href = URL.createObjectURL(await response.blob());
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), BLOB_KEPT_MS);
}
