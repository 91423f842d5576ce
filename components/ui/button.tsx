import Link from "next/link";
import type { ComponentProps, ReactNode } from "react";

const LOOKS = {
  primary: "bg-brand px-5 font-medium text-white shadow-soft hover:brightness-110",
  secondary: "bg-raised px-5 font-medium hover:bg-line",
  danger: "bg-danger px-5 font-medium text-surface hover:brightness-110",
  quiet: "min-w-11 shrink-0 px-2.5 text-muted text-sm hover:bg-ink/5 hover:text-ink",
  round: "size-11 shrink-0 bg-brand text-white shadow-soft hover:brightness-110",
};

type Look = { look?: keyof typeof LOOKS; className?: string };

function classes({ look = "primary", className = "" }: Look): string {
  return `inline-flex min-h-11 items-center justify-center gap-1.5 rounded-full disabled:opacity-50 motion-safe:transition-[scale] motion-safe:active:scale-[0.97] ${LOOKS[look]} ${className}`;
}

export function Button({ look, className, ...props }: ComponentProps<"button"> & Look): ReactNode {
  return <button type="button" className={classes({ look, className })} {...props} />;
}

export function LinkButton({ look, className, ...props }: ComponentProps<typeof Link> & Look): ReactNode {
  return <Link prefetch={false} className={classes({ look, className })} {...props} />;
}

/** A plain link, since the router would take a file for a page. */
export function DownloadButton({ look, className, ...props }: ComponentProps<"a"> & Look): ReactNode {
  return <a download className={classes({ look, className })} {...props} />;
}
