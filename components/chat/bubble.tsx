import type { ComponentProps, ReactNode } from "react";

type Props = ComponentProps<"div"> & { isMine: boolean; startsGroup: boolean };

/** Within a group, the corners on the speaker's side are tight, and the last is the tail. */
export function Bubble({ isMine, startsGroup, className = "", ...props }: Props): ReactNode {
  const look = isMine
    ? `rounded-br-md bg-brand text-white selection:bg-white/30 [--accent:white] ${startsGroup ? "" : "rounded-tr-md"}`
    : `rounded-bl-md bg-bubble ${startsGroup ? "" : "rounded-tl-md"}`;
  return (
    <div
      className={`wrap-anywhere relative min-w-0 max-w-[min(34rem,100%-2.75rem)] rounded-[1.25rem] px-3.5 py-2 leading-[1.375] shadow-soft forced-colors:border ${look} ${className}`}
      {...props}
    />
  );
}
