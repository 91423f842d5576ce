import { readUpload } from "@/app/api/http.ts";
import { isProblem } from "@/lib/config/problem.ts";
import type { Editor } from "@/lib/persona/access.ts";
import { MAX_CARD_FILE_BYTES } from "@/lib/persona/limits.ts";
import { inMegabytes, refusalsIn } from "@/lib/persona/refusal.ts";

/** A card, a lorebook or a picture. */
export function readCardUpload(request: Request, { locale }: Editor): Promise<Uint8Array> {
  const tooLarge = refusalsIn(locale)("fileTooLarge", inMegabytes(MAX_CARD_FILE_BYTES));
  return readUpload(request, MAX_CARD_FILE_BYTES, tooLarge.code).catch((error) => {
    throw isProblem(error) && error.code === tooLarge.code ? tooLarge : error;
  });
}
