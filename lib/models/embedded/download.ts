import { createHash } from "node:crypto";
import { createReadStream, existsSync } from "node:fs";
import { mkdir, open, rm } from "node:fs/promises";
import { join } from "node:path";
import { pipeline } from "node:stream/promises";
import { waitForLock } from "fs-native-extensions";
import { downloadFile } from "ipull";
import type { Settings } from "../../config/settings.ts";
import { convertToGguf, WEIGHTS_FILE } from "../convert/convert.ts";
import type { ReportStatus } from "../status.ts";
import { type Checkpoint, shortName } from "./catalog.ts";

export type Hub = Pick<Settings, "modelsDir" | "hubUrl">;

// ipull's own default keeps trying for twelve minutes, too long to learn that there is no hub.
const RETRY = { retries: 4, factor: 2, minTimeout: 200, maxTimeout: 2000 };

/** Installs share the models folder, so one fetches a model while the others wait for it. */
async function exclusively<T>(hub: Hub, name: string, work: () => Promise<T>): Promise<T> {
  await mkdir(hub.modelsDir, { recursive: true });
  const lock = await open(join(hub.modelsDir, `.${encodeURIComponent(name)}.lock`), "a+");
  try {
    await waitForLock(lock.fd);
    return await work();
  } finally {
    await lock.close();
  }
}

/** The path of an `hf:` model, downloaded unless it is there. An interrupted download resumes. */
export async function fetchGguf(
  hub: Hub,
  address: string,
  report: ReportStatus,
  signal: AbortSignal,
): Promise<string> {
  const { resolveModelFile } = await import("node-llama-cpp");
  const name = shortName(address);
  return exclusively(hub, name, () =>
    resolveModelFile(address, {
      directory: hub.modelsDir,
      endpoints: { huggingFace: hub.hubUrl },
      signal,
      cli: false,
      deleteTempFileOnCancel: false,
      onProgress: ({ downloadedSize, totalSize }) =>
        report({ phase: "downloading", name, doneBytes: downloadedSize, totalBytes: totalSize }),
    }),
  );
}

async function sha256(path: string): Promise<string> {
  const hash = createHash("sha256");
  await pipeline(createReadStream(path), hash);
  return hash.digest("hex");
}

const folderOf = (hub: Hub, { repository, revision }: Checkpoint): string =>
  join(hub.modelsDir, `${shortName(repository)}-${revision.slice(0, 7)}`);

/** Where a checkpoint is once it has been converted. */
export const checkpointPath = (hub: Hub, checkpoint: Checkpoint): string =>
  `${folderOf(hub, checkpoint)}.Q8_0.gguf`;

/** The path of a checkpoint as GGUF, downloaded and converted unless it is there. */
export async function fetchCheckpoint(
  hub: Hub,
  checkpoint: Checkpoint,
  report: ReportStatus,
): Promise<string> {
  const name = shortName(checkpoint.repository);
  const folder = folderOf(hub, checkpoint);
  const target = checkpointPath(hub, checkpoint);
  if (existsSync(target)) return target;

  return exclusively(hub, name, async () => {
    if (existsSync(target)) return target;
    for (const file of [...checkpoint.architecture.files, WEIGHTS_FILE]) {
      const savePath = join(folder, file);
      if (existsSync(savePath)) continue;
      const url = `${hub.hubUrl}/${checkpoint.repository}/resolve/${checkpoint.revision}/${file}`;
      await mkdir(folder, { recursive: true });
      const download = await downloadFile({ url, savePath, retry: RETRY });
      if (file === WEIGHTS_FILE) {
        download.on("progress", ({ transferredBytes, totalBytes }) =>
          report({ phase: "downloading", name, doneBytes: transferredBytes, totalBytes }),
        );
      }
      await download.download();
    }

    report({ phase: "converting", name });
    try {
      if ((await sha256(join(folder, WEIGHTS_FILE))) !== checkpoint.weightsSha256) {
        throw new Error("the download does not match its checksum");
      }
      await convertToGguf(checkpoint.architecture, folder, target);
    } finally {
      await rm(folder, { recursive: true });
    }
    return target;
  });
}
