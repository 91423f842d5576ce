/** Where a model stands. It is shown in the terminal and to everyone who opens the page. */
export type ModelStatus =
  | { phase: "downloading"; name: string; doneBytes: number; totalBytes: number }
  | { phase: "converting" | "loading" | "ready"; name: string }
  | { phase: "missing" | "off" };

export type ReportStatus = (status: ModelStatus) => void;

/** Tells the operator how getting the models goes. */
export type Reporter = { progress: ReportStatus; note(text: string): void };

export const SILENT: Reporter = { progress: () => {}, note: () => {} };
