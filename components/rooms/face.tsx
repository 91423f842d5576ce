import type { ReactNode } from "react";

const graphemes = new Intl.Segmenter();

/** A member's initial, in the colour of the text around it. Decorative: their name is always beside it. */
export function Face({ name, className }: { name: string; className: string }): ReactNode {
  return (
    <span
      aria-hidden
      data-initial={graphemes.segment(name).containing(0)?.segment}
      className={`grid shrink-0 select-none place-items-center overflow-hidden rounded-full bg-current/14 font-semibold uppercase after:content-[attr(data-initial)] ${className}`}
    />
  );
}
