import { type ReactNode, useId } from "react";

type Props = { title: string; hint?: ReactNode; children: ReactNode };

/** A titled group of settings. */
export function Card({ title, hint, children }: Props): ReactNode {
  const id = useId();
  return (
    <section aria-labelledby={id} className="flex flex-col gap-2">
      <h2 id={id} className="px-4 font-semibold text-muted text-sm">
        {title}
      </h2>
      <div className="flex flex-col gap-4 rounded-2xl bg-surface p-4 shadow-soft">{children}</div>
      {hint && <p className="px-4 text-muted text-xs">{hint}</p>}
    </section>
  );
}
