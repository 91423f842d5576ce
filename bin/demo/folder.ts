import {
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  realpathSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { basename, dirname, join, sep } from "node:path";
import { z } from "zod";
import { DEMO_MARK } from "../../lib/config/demo.ts";
import { reasonOf, StartError } from "../../lib/config/start-error.ts";
import { FolderInUse, lockFolder } from "../../lib/db/folder-lock.ts";

const filledSchema = z.object({
  recipe: z.object({ users: z.int(), days: z.int(), encoder: z.boolean() }),
  filledAt: z.iso.datetime(),
  password: z.string(),
  staff: z.array(z.object({ email: z.string(), totpKey: z.string() })),
  levels: z.array(z.object({ email: z.string(), level: z.int() })),
});

/** What the mark holds once the filling has ended. Until then it holds an empty object. */
export type Filled = z.infer<typeof filledSchema>;

// Removing the lock's file would let a second process lock a new one.
const KEPT = [DEMO_MARK, "perto.lock"];

/** Through links, even where the end of the path does not exist yet. */
function realPath(path: string): string {
  if (existsSync(path)) return realpathSync.native(path);
  return path === dirname(path) ? path : join(realPath(dirname(path)), basename(path));
}

const isWithin = (inner: string, outer: string): boolean =>
  join(realPath(inner), sep).startsWith(join(realPath(outer), sep));

function writeMark(dir: string, content: Partial<Filled>): void {
  writeFileSync(join(dir, DEMO_MARK), `${JSON.stringify(content, null, 2)}\n`, { mode: 0o600 });
}

/** Marks a new or empty folder as the demo's. One that holds anything else is refused, untouched. */
export function claimFolder(dir: string, realFolders: string[]): void {
  const real = realFolders.find((folder) => isWithin(dir, folder) || isWithin(folder, dir));
  if (real)
    throw new StartError(`${dir} overlaps Perto's own data folder, ${real}. Choose another with --dir.`);
  try {
    mkdirSync(dir, { recursive: true, mode: 0o700 });
    if (readdirSync(dir).length === 0) writeMark(dir, {});
  } catch (error) {
    throw new StartError(`${dir} is not a folder that the demo can use: ${reasonOf(error)}.`);
  }
  if (!existsSync(join(dir, DEMO_MARK)))
    throw new StartError(`${dir} holds files that the demo did not make. Choose an empty folder with --dir.`);
}

/** Null when the filling never ended. */
export function readFilled(dir: string): Filled | null {
  const text = readFileSync(join(dir, DEMO_MARK), "utf8");
  try {
    return filledSchema.parse(JSON.parse(text));
  } catch {
    return null;
  }
}

export function markFilled(dir: string, filled: Filled): void {
  writeMark(dir, filled);
}

function lock(dir: string): () => void {
  try {
    return lockFolder(dir);
  } catch (error) {
    throw error instanceof FolderInUse
      ? new StartError(`A demo is running on ${dir}. Stop it first.`)
      : error;
  }
}

/** For a claimed folder. The mark is reset first and never removed, so an interruption leaves one to refill. */
export function emptyFolder(dir: string): void {
  const unlock = lock(dir);
  try {
    writeMark(dir, {});
    for (const name of readdirSync(dir))
      if (!KEPT.includes(name)) rmSync(join(dir, name), { recursive: true });
  } finally {
    unlock();
  }
}
