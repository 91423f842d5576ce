import { createClient } from "@supabase/supabase-js";
import { MINUTE } from "../config/clock.ts";
import { reasonOf, StartError } from "../config/start-error.ts";
import type { Bucket } from "../config/storage-settings.ts";
import type { Files } from "./files.ts";

// The most that Storage lists or deletes in one call.
const PAGE = 1000;

async function dataOf<T>(call: PromiseLike<{ data: T | null; error: Error | null }>): Promise<T> {
  const { data, error } = await call;
  if (error || data === null) throw error;
  return data;
}

const fetchInTime: typeof fetch = (input, init) =>
  fetch(input, { ...init, signal: AbortSignal.timeout(MINUTE) });

/** Makes the bucket if it is missing, and refuses one that is public. */
export async function bucketFiles({ url, key, name }: Bucket): Promise<Files> {
  const { storage } = createClient(url, key, {
    auth: { persistSession: false, autoRefreshToken: false },
    global: { fetch: fetchInTime },
  });
  // Another instance may be making it too, so it is the second look that counts.
  if ((await storage.getBucket(name)).error) await storage.createBucket(name, { public: false });
  const found = await dataOf(storage.getBucket(name)).catch((error) => {
    throw new StartError(
      `SUPABASE_URL and its secret key lead to no Storage that Perto can use: ${reasonOf(error)}.`,
    );
  });
  if (found.public) throw new StartError(`PERTO_STORAGE_BUCKET must be private, and "${name}" is public.`);

  const bucket = storage.from(name);
  return {
    async put(shelf, file, bytes) {
      const options = { upsert: true, contentType: "application/octet-stream" };
      await dataOf(bucket.upload(`${shelf}/${file}`, bytes, options));
    },
    get: async (shelf, file) => (await dataOf(bucket.download(`${shelf}/${file}`))).bytes(),
    async list(shelf) {
      const names: string[] = [];
      for (;;) {
        const page = await dataOf(bucket.list(shelf, { limit: PAGE, offset: names.length }));
        // Hosted Storage gives the name alone, and Supabase Lite the whole path.
        names.push(...page.map((file) => file.name.replace(`${shelf}/`, "")));
        if (page.length < PAGE) return names;
      }
    },
    async remove(shelf, files) {
      for (let start = 0; start < files.length; start += PAGE)
        await dataOf(bucket.remove(files.slice(start, start + PAGE).map((file) => `${shelf}/${file}`)));
    },
  };
}
