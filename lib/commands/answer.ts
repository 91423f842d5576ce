import { z } from "zod";
import { BACKUP } from "../backup/command.ts";
import { SECOND } from "../config/clock.ts";
import type { Services } from "../conversation/services.ts";
import { ADMIN } from "./admin.ts";
import { explain } from "./command.ts";
import { INSPECT } from "./inspect.ts";
import { KEYS } from "./keys.ts";
import { type Answer, answerRequests } from "./mailbox.ts";

const COMMANDS = [ADMIN, KEYS, BACKUP, INSPECT];

async function answer(services: Services, name: string, request: string): Promise<Answer> {
  const { vault, activity, log } = services;
  try {
    const words = z.array(z.string()).parse(JSON.parse(request));
    const task = COMMANDS.find((command) => command.name === name)?.read(words);
    if (!task) return { failure: "The running server does not know that command. Restart it first." };
    const output = await task({
      ...services,
      openVault: async () => vault,
      carryOut: async (what, work) => activity.inBackground(what, () => work(activity.closing)),
    });
    return { output };
  } catch (error) {
    const failure = explain(error);
    if (!failure) log.error({ error, command: name }, "a command failed");
    return { failure: failure ?? "The server could not do that. Its log has the error." };
  }
}

/** A Postgres server needs none of this, since a command connects to it by itself. */
export function answerCommands(services: Services): void {
  const { activity, settings } = services;
  if (settings.databaseUrl) return;
  activity.repeat("answering commands", SECOND, () =>
    answerRequests(
      settings.dataDir,
      (name, request) => answer(services, name, request),
      (work) => activity.inBackground("answering a command", work),
    ),
  );
}
