import type { ReactNode } from "react";

/** `share` is from 0 to 1, or null when nobody can tell. */
export function Progress({ label, share }: { label: string; share: number | null }): ReactNode {
  const percent = share === null ? undefined : Math.round(share * 100);
  return (
    <div
      role="progressbar"
      aria-label={label}
      aria-valuenow={percent}
      className="h-1.5 rounded-full bg-raised"
    >
      <div
        className={`h-full rounded-full bg-brand ${share === null ? "motion-safe:animate-pulse" : ""}`}
        style={{ width: `${percent ?? 100}%` }}
      />
    </div>
  );
}
