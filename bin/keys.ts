// Shows and rotates the keys, with or without a server running.
import { KEYS } from "../lib/commands/keys.ts";
import { runCommand } from "../lib/commands/run.ts";

await runCommand(KEYS);
