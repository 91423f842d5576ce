import type { ModelStatus, Reporter } from "../lib/models/status.ts";

const BAR_WIDTH = 24;
const MEGABYTE = 1_000_000;

function describe(status: ModelStatus, percent: number): string {
  if (status.phase === "converting") return `Preparing ${status.name} (once)...`;
  if (status.phase === "loading") return `Loading ${status.name}...`;
  if (status.phase !== "downloading") return "";
  const bar = "#".repeat((percent * BAR_WIDTH) / 100).padEnd(BAR_WIDTH, "-");
  return `Downloading ${status.name} [${bar}] ${percent}% of ${Math.round(status.totalBytes / MEGABYTE)} MB`;
}

/** A line for each step. Two downloads and the build share the terminal, so nothing is redrawn in place. */
export function terminalReporter(): Reporter {
  const lastLines = new Map<string, string>();
  return {
    note: (text) => console.log(text),
    progress(status) {
      if (!("name" in status)) return;
      const sized = status.phase === "downloading" && status.totalBytes > 0;
      const step = sized && status.totalBytes > 1000 * MEGABYTE ? 2 : 10;
      const percent = sized ? Math.floor((100 * status.doneBytes) / status.totalBytes / step) * step : 0;
      const line = describe(status, percent);
      if (line !== lastLines.get(status.name)) console.log(line);
      lastLines.set(status.name, line);
    },
  };
}
