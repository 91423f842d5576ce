import type { ReactNode } from "react";

type Props = {
  isMine: boolean;
  author: string;
  showsAuthor?: boolean;
  /** A button beside the text. */
  action?: ReactNode;
  footer?: ReactNode;
  isFaded?: boolean;
  children: ReactNode;
};

/** Text goes in as text: nothing that a user or a model writes is ever markup. */
export function Bubble({ isMine, author, showsAuthor, action, footer, isFaded, children }: Props): ReactNode {
  const look = isMine ? "rounded-br-md bg-brand text-white" : "rounded-bl-md bg-raised";
  const note = `flex basis-full flex-wrap items-center gap-x-2 px-2 text-muted text-xs ${isMine ? "justify-end" : ""}`;
  return (
    <article
      aria-label={author}
      className={`group flex flex-wrap items-center gap-y-1 ${isMine ? "flex-row-reverse" : ""}`}
    >
      {showsAuthor && (
        <header className={`wrap-anywhere font-medium ${note}`}>
          <bdi>{author}</bdi>
        </header>
      )}
      <p
        dir="auto"
        className={`wrap-anywhere max-w-[min(82%,100%-2.75rem)] whitespace-pre-wrap rounded-[1.25rem] px-3.5 py-2 leading-snug ${look} ${isFaded ? "opacity-80" : ""}`}
      >
        {children}
      </p>
      {action}
      {footer && <footer className={`mb-1.5 ${note}`}>{footer}</footer>}
    </article>
  );
}
