// Lets people back in and gives roles, with or without a server running.
import { ADMIN } from "../lib/commands/admin.ts";
import { runCommand } from "../lib/commands/run.ts";

await runCommand(ADMIN);
