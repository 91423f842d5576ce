import { isDeepStrictEqual } from "node:util";
import { recordAudit } from "../accounts/audit.ts";
import type { ChatSource, EmbeddedModel, ServerModel } from "../config/model-settings.ts";
import type { AuditDetail } from "../db/staff-tables.ts";
import { shortName } from "../models/embedded/catalog.ts";
import { isSameServer } from "../models/providers.ts";
import { tryServer } from "../models/try-server.ts";
import { loadInstanceSetting, saveInstanceSetting } from "../vault/instance-settings.ts";
import type { Services } from "./services.ts";

export const CHAT_MODEL_SETTING = "chat-model";

/** The settings' model if they name one, else the one that the admin chose, else the default. */
export async function startChatModel({ db, vault, settings, chat }: Services): Promise<void> {
  void chat.use(settings.chat ?? (await loadInstanceSetting<ChatSource>(db, vault, CHAT_MODEL_SETTING)));
}

/** Gives a check that takes up a model which the admin has chosen through another instance. */
export function chosenModelFollower({ db, vault, settings, chat }: Services): () => Promise<void> {
  let seen: ChatSource | null | undefined;
  return async () => {
    if (settings.chat || !settings.databaseUrl) return;
    const stored = (await loadInstanceSetting<ChatSource>(db, vault, CHAT_MODEL_SETTING)) ?? null;
    // Only a change counts, or it would undo a choice made here that is still loading and not yet stored.
    const hasChanged = seen === undefined ? stored?.kind === "server" : !isDeepStrictEqual(stored, seen);
    seen = stored;
    if (hasChanged && JSON.stringify(stored) !== JSON.stringify(chat.source)) void chat.use(stored);
  };
}

/** A model as the admin's page may know it. */
export type SourceView = EmbeddedModel | (Omit<ServerModel, "apiKey"> & { hasKey: boolean });

export function viewSource(source: ChatSource | null): SourceView | null {
  if (source?.kind !== "server") return source;
  return {
    kind: "server",
    baseUrl: source.baseUrl,
    model: source.model,
    hasKey: source.apiKey !== undefined,
  };
}

/** Fills in the stored key when none was typed, but only for the address that it was stored with. */
export async function withStoredKey<T extends Pick<ServerModel, "baseUrl" | "apiKey">>(
  { db, vault }: Services,
  server: T,
): Promise<T> {
  if (server.apiKey) return server;
  const stored = await loadInstanceSetting<ChatSource>(db, vault, CHAT_MODEL_SETTING);
  const isSame = stored?.kind === "server" && isSameServer(stored.baseUrl, server.baseUrl);
  return isSame ? { ...server, apiKey: stored.apiKey } : server;
}

/** All that the audit log keeps of a server. The rest of its address may hold a secret. */
export const hostOf = ({ baseUrl }: Pick<ServerModel, "baseUrl">): AuditDetail => ({
  host: new URL(baseUrl).host,
});

/** A choice is saved only once it works. A file or a download takes long, and reports through `chat.status`. */
export async function chooseChatModel(
  { db, vault, settings, chat, clock, log }: Services,
  source: ChatSource,
  actorId: string,
): Promise<void> {
  if (source.kind === "server") await tryServer(source, settings);
  const saving = chat.use(source).then(async (works) => {
    if (!works) return;
    const detail =
      source.kind === "server"
        ? { ...hostOf(source), model: source.model }
        : { model: shortName(source.address) };
    await db.transaction().execute(async (trx) => {
      await saveInstanceSetting(trx, vault, CHAT_MODEL_SETTING, source);
      await recordAudit(trx, { actorId, action: "model_changed", detail }, clock.now());
    });
  });
  if (source.kind === "server") await saving;
  else saving.catch((error) => log.error({ error }, "saving the chosen model failed"));
}

/** The hosts of the model servers that get people's messages. Empty when all runs on this computer. */
export function modelHosts({ settings, chat }: Services): string[] {
  const sources = [chat.source, ...settings.fallbacks, settings.embedder];
  const hosts = sources.flatMap((source) =>
    typeof source === "object" && source?.kind === "server" ? new URL(source.baseUrl).host : [],
  );
  return [...new Set(hosts)];
}
