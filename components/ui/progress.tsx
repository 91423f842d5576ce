import type { ReactNode } from "react";

/** `share` is from 0 to 1, or null when nobody can tell. */
export function Progress({ label, share }: { label: string; share: number | null }): ReactNode {
  const percent = share === null ? undefined : Math.round(share * 100);
  return (
    <div role="progressbar" aria-label={label} aria-valuenow={percent} className="rounded-full bg-line">
      {/* The content security policy allows no `style`, and in SVG a width is an attribute. */}
      <svg aria-hidden className={`h-1.5 w-full ${share === null ? "motion-safe:animate-pulse" : ""}`}>
        <rect width={`${percent ?? 100}%`} height="100%" rx="3" className="fill-accent" />
      </svg>
    </div>
  );
}
