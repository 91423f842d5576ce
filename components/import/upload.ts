import { MAX_IMPORT_BYTES } from "@/lib/config/limits.ts";
import type { ImportReport } from "@/lib/conversation/memory-views.ts";
import { Refused } from "../ui/request.ts";

const PAYLOAD_TOO_LARGE = 413;

/** `onProgress` is told what share of the file has left. Only XMLHttpRequest reports that in every browser. */
export function uploadChat(
  persona: string,
  file: File,
  onProgress: (share: number) => void,
): Promise<ImportReport> {
  if (file.size > MAX_IMPORT_BYTES) return Promise.reject(new Refused({ code: "import_too_large" }));
  const form = new FormData();
  form.set("file", file);
  return new Promise((resolve, reject) => {
    const request = new XMLHttpRequest();
    request.open("POST", `/api/v1/relationships/${persona}/import`);
    request.responseType = "json";
    request.upload.onprogress = ({ loaded, total }) => onProgress(total && loaded / total);
    request.upload.onload = () => onProgress(1);
    request.onloadend = () => {
      const { status, response } = request;
      if (status === 200 && response) return resolve(response);
      // A proxy in front of Perto may have a lower limit of its own, and refuses with a page.
      reject(new Refused(response ?? { code: status === PAYLOAD_TOO_LARGE ? "proxy_too_large" : "offline" }));
    };
    request.send(form);
  });
}
