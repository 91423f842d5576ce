import type { ReactNode } from "react";

type Props = { isMine: boolean; author: string; footer?: ReactNode; isFaded?: boolean; children: ReactNode };

/** Text goes in as text: nothing that a user or a model writes is ever markup. */
export function Bubble({ isMine, author, footer, isFaded, children }: Props): ReactNode {
  const look = isMine ? "rounded-br-md bg-brand text-white" : "rounded-bl-md bg-raised";
  return (
    <article aria-label={author} className={`flex flex-col gap-1 ${isMine ? "items-end" : "items-start"}`}>
      <p
        dir="auto"
        className={`wrap-anywhere max-w-[82%] whitespace-pre-wrap rounded-[1.25rem] px-3.5 py-2 leading-snug ${look} ${isFaded ? "opacity-80" : ""}`}
      >
        {children}
      </p>
      {footer && <footer className="mb-1.5 px-2 text-muted text-xs">{footer}</footer>}
    </article>
  );
}
