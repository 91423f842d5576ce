// Writes a backup, with or without a server running.
import { resolve } from "node:path";
import { BACKUP } from "../lib/backup/command.ts";
import { runCommand } from "../lib/commands/run.ts";

const words = process.argv
  .slice(2)
  .map((word) => (/^(-|help$)/.test(word) ? word : resolve(process.env.INIT_CWD ?? "", word)));
await runCommand(BACKUP, words);
