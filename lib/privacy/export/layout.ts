// The names in an export, which the writer and the reader share.

export const FORMAT = "perto-export";
export const VERSION = 1;
export const MANIFEST = "manifest.json";
export const CHECKSUMS = "SHA256SUMS";

export const folderOf = (persona: string): string => `relationships/${persona}/`;

export const folderOfPersona = (slug: string): string => `personas/${slug}/`;

export const folderOfRoom = (id: string): string => `rooms/${id}/`;

/** A long list goes on in "messages.2.json" and so on, so that neither side holds much of it at once. */
export const partName = (path: string, part: number): string => `${path}${part > 1 ? `.${part}` : ""}.json`;
