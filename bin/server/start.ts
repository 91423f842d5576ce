import { StartError } from "../../lib/config/start-error.ts";

// Taken before the console is guarded. Nothing has been served when a start fails.
const printError = console.error;

/** Runs a server's start, and ends the process with the reason if that fails. */
export function start(work: () => Promise<void>): void {
  work().catch((error: unknown) => {
    printError("Perto cannot start.", error instanceof StartError ? error.message : error);
    process.exit(1);
  });
}
