import type { ChatSource } from "../../config/model-settings.ts";
import type { Settings } from "../../config/settings.ts";
import { CHAT_MODEL_SETTING } from "../../conversation/choose-model.ts";
import { pendingOf } from "../../db/migrate.ts";
import { type Key, unseal } from "../../vault/cipher.ts";
import { keyLabel, loadMasterKeys, requireListed } from "../../vault/master-key.ts";
import { unwrapWithMaster } from "../../vault/wrapping.ts";
import type { Inspection, Sealed } from "../inspect.ts";
import { bundledMigrations, countMigrations } from "../migrate.ts";
import { bareCommand } from "../usage.js";
import { fail, ok, type Verdict, warn } from "./finding.ts";
import { isOpenToOthers } from "./folders.ts";

const OLDEST = { postgres: "17", pgvector: "0.7" };

const isOlder = (version: string, than: string): boolean =>
  version.localeCompare(than, "en", { numeric: true }) < 0;

export function checkDatabase({ databaseUrl }: Settings, found: Inspection | null): Verdict {
  if (!found) return ok("Embedded. The first start makes it.");
  const text = databaseUrl
    ? `Postgres ${found.postgres}, at DATABASE_URL.`
    : `Embedded Postgres ${found.postgres}.`;
  if (isOlder(found.postgres, OLDEST.postgres))
    return fail(`${text} Upgrade it to ${OLDEST.postgres} or newer.`);
  if (found.isReadOnly) return fail(`${text} It is read-only. Name the primary server, and check its disk.`);
  if (!found.canCreate && found.applied.length === 0)
    return fail(`${text} Its user may not create schemas. Make it the database's owner.`);
  return ok(text);
}

export function checkPgvector({ pgvector, pgvectorOffered }: Inspection): Verdict {
  const version = pgvector ?? pgvectorOffered;
  if (!version) return fail(`The server lacks it. Install pgvector ${OLDEST.pgvector} or newer there.`);
  if (isOlder(version, OLDEST.pgvector))
    return fail(
      `${version} is too old. Install ${OLDEST.pgvector} or newer, and run: alter extension vector update`,
    );
  return ok(pgvector ? `${version}.` : `${version} is on the server. The first migration turns it on.`);
}

export async function checkMigrations({ applied }: Inspection): Promise<Verdict> {
  const migrations = await bundledMigrations();
  const pending = pendingOf(migrations, applied);
  if (pending.length === 0) return ok(`All ${migrations.length} are applied.`);
  return warn(`${countMigrations(pending)} to apply. Run ${bareCommand("migrate")}, or start Perto.`);
}

/** Throws, with what to do, unless this process's master keys open the data. */
function openInstanceKey(settings: Settings, { masterIds, instanceKey }: Sealed): Key {
  const masters = loadMasterKeys(settings);
  requireListed(masters, masterIds);
  return unwrapWithMaster(masters, {
    ...instanceKey,
    sealedKey: Buffer.from(instanceKey.sealedKey, "base64"),
  });
}

export function checkMasterKey(settings: Settings, sealed: Sealed | null): Verdict {
  if (!sealed) {
    if (settings.masterKeys) return ok("PERTO_MASTER_KEY will seal the data, from the first start.");
    return settings.databaseUrl
      ? warn(
          "The first start would keep one in the data folder. Set PERTO_MASTER_KEY, which instances can share.",
        )
      : ok("The first start makes one.");
  }
  openInstanceKey(settings, sealed);
  const { path } = loadMasterKeys(settings);
  const text = `${path ?? "PERTO_MASTER_KEY"} opens the data (key ${sealed.masterIds.map(keyLabel).join(", ")}).`;
  return path && isOpenToOthers(path)
    ? warn(`${text} Other users can read the file: chmod it to 600.`)
    : ok(text);
}

/** The model that an admin chose at /setup, if any. */
export function chosenChatModel(settings: Settings, sealed: Sealed | null): ChatSource | null {
  if (!sealed?.chatModel) return null;
  const bytes = Buffer.from(sealed.chatModel, "base64");
  return JSON.parse(unseal(openInstanceKey(settings, sealed), CHAT_MODEL_SETTING, bytes).toString());
}
