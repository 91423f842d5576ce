import type { ReactNode } from "react";

/** Decorative: her name is always beside it. */
export function Avatar({ className }: { className: string }): ReactNode {
  return <span className={`shrink-0 rounded-full bg-[url(/ana.svg)] bg-cover ${className}`} />;
}
