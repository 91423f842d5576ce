import { readSettings } from "../lib/config/settings.ts";
import { reasonOf } from "../lib/config/start-error.ts";
import { ENCODER_CHECKPOINT, STARTER_CHECKPOINT } from "../lib/models/embedded/catalog.ts";
import { fetchCheckpoint } from "../lib/models/embedded/download.ts";
import { hubEnv, onPostgresServer, scratchFolder } from "./storage.ts";
import { emptyTemplate, makeMigratedTemplate } from "./templates.ts";

/** Gets the encoder and the starter once. Offline, the tests that need them skip; in CI that is a failure. */
async function fetchTestModels() {
  try {
    for (const checkpoint of [ENCODER_CHECKPOINT, STARTER_CHECKPOINT]) {
      let isAnnounced = false;
      await fetchCheckpoint(readSettings(hubEnv), checkpoint, () => {
        if (!isAnnounced) console.log(`Getting ${checkpoint.repository} for the tests (once)...`);
        isAnnounced = true;
      });
    }
    process.env.TEST_HAS_MODELS = "true";
  } catch (error) {
    if (process.env.CI) throw error;
    console.warn(`Skipping the tests that need real models: ${reasonOf(error)}`);
  }
}

export default async function setUp() {
  await fetchTestModels();
  if (onPostgresServer) return undefined;
  const [empty, migrated] = [await emptyTemplate(), await scratchFolder()];
  await makeMigratedTemplate(empty, migrated.path);
  process.env.TEST_EMPTY_DATA_DIR = empty;
  process.env.TEST_MIGRATED_DATA_DIR = migrated.path;
  return migrated.remove;
}
