import type { ChatSource } from "../config/model-settings.ts";
import { serverChat } from "../models/chat-models.ts";
import { streamChat } from "../models/stream-chat.ts";
import { loadInstanceSetting, saveInstanceSetting } from "../vault/instance-settings.ts";
import type { Services } from "./services.ts";

const SETTING = "chat-model";

/** The settings' model if they name one, else the one that the admin chose, else the default. */
export async function startChatModel({ db, vault, settings, chat }: Services): Promise<void> {
  void chat.use(settings.chat ?? (await loadInstanceSetting<ChatSource>(db, vault, SETTING)));
}

/** A choice is saved only once it works. A file or a download takes long, and reports through `chat.status`. */
export async function chooseChatModel(
  { db, vault, settings, chat, log }: Services,
  source: ChatSource,
): Promise<void> {
  if (source.kind === "server") {
    const prompt = {
      instructions: "Answer in one word.",
      turns: [{ role: "user" as const, content: "Hello" }],
      temperature: 0.7,
    };
    for await (const _ of streamChat(serverChat(source, settings), prompt)) break;
  }
  const saving = chat.use(source).then(async (works) => {
    if (works) await saveInstanceSetting(db, vault, SETTING, source);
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
