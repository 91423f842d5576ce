// Applies the migrations that the database lacks, or names them.
import { runMigrate } from "../lib/commands/migrate.ts";
import { printOutcome } from "../lib/commands/run.ts";

await printOutcome(runMigrate(process.argv.slice(2)));
