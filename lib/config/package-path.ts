import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";

// Next's bundler would take `new URL("../..", import.meta.url)` for a file to import.
const ROOT = dirname(dirname(dirname(fileURLToPath(import.meta.url))));

/** The path of something that comes with Perto, wherever it is installed and wherever it was started. Never write there. */
export function packagePath(...parts: string[]): string {
  return join(/* turbopackIgnore: true */ ROOT, ...parts);
}
