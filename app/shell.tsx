import type { ReactNode } from "react";

/** What surrounds the chat and the pages that take its place. */
export function Shell({ children }: { children: ReactNode }): ReactNode {
  return <div className="flex">{children}</div>;
}
