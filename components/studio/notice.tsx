import { TriangleAlert } from "lucide-react";
import type { ReactNode } from "react";

export function Notice({ action, children }: { action?: ReactNode; children: ReactNode }): ReactNode {
  return (
    <div className="flex items-center gap-3 rounded-2xl bg-notice px-4 py-2.5 text-sm">
      <TriangleAlert size={18} className="shrink-0" />
      <p className="wrap-anywhere grow">{children}</p>
      {action}
    </div>
  );
}
