import type { ComponentProps, ReactNode } from "react";

const LOOKS = {
  primary: "bg-brand px-5 font-medium text-white",
  secondary: "bg-raised px-5 font-medium",
  danger: "bg-danger px-5 font-medium text-surface",
  quiet: "min-w-11 px-2.5 text-muted text-sm hover:bg-raised",
  round: "size-11 shrink-0 bg-brand text-white",
};

type Look = { look?: keyof typeof LOOKS; className?: string };

function classes({ look = "primary", className = "" }: Look): string {
  return `inline-flex min-h-11 items-center justify-center gap-1.5 rounded-full disabled:opacity-50 ${LOOKS[look]} ${className}`;
}

export function Button({ look, className, ...props }: ComponentProps<"button"> & Look): ReactNode {
  return <button type="button" className={classes({ look, className })} {...props} />;
}

export function LinkButton({ look, className, ...props }: ComponentProps<"a"> & Look): ReactNode {
  return <a className={classes({ look, className })} {...props} />;
}
