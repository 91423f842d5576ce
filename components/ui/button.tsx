import type { ComponentProps, ReactNode } from "react";

const LOOKS = {
  primary: "bg-brand px-5 font-medium text-white",
  secondary: "bg-raised px-5 font-medium",
  quiet: "min-w-11 px-2.5 text-muted text-sm hover:bg-raised",
  round: "size-11 shrink-0 bg-brand text-white",
};

type Props = ComponentProps<"button"> & { look?: keyof typeof LOOKS };

export function Button({ look = "primary", className = "", ...props }: Props): ReactNode {
  return (
    <button
      type="button"
      className={`inline-flex min-h-11 items-center justify-center gap-1.5 rounded-full disabled:opacity-50 ${LOOKS[look]} ${className}`}
      {...props}
    />
  );
}
