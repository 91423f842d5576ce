import { ChevronDown } from "lucide-react";
import type { ReactNode } from "react";

/** Shows `summary`, and the rest when asked. */
export function Fold({
  summary,
  className = "",
  children,
}: {
  summary: ReactNode;
  className?: string;
  children: ReactNode;
}): ReactNode {
  return (
    <details>
      <summary
        className={`flex min-h-11 cursor-pointer list-none items-center gap-3 rounded-2xl focus-visible:-outline-offset-2 [&::-webkit-details-marker]:hidden ${className}`}
      >
        <span className="min-w-0 grow">{summary}</span>
        <ChevronDown
          size={18}
          className="shrink-0 text-muted motion-safe:transition-transform [[open]>summary>&]:rotate-180"
        />
      </summary>
      {children}
    </details>
  );
}
