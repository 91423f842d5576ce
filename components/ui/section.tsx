import { type ReactNode, useId } from "react";

type Props = { title: string; hint?: string; level?: 2 | 3; children?: ReactNode };

export function Section({ title, hint, level = 2, children }: Props): ReactNode {
  const id = useId();
  const Heading = `h${level}` as const;
  return (
    <section aria-labelledby={id} className="flex flex-col gap-2">
      <div>
        <Heading id={id} className="font-semibold">
          {title}
        </Heading>
        {hint && <p className="text-muted text-sm">{hint}</p>}
      </div>
      {children}
    </section>
  );
}

/** A list in a card, with a line between its items. */
export function Rows({ children }: { children: ReactNode }): ReactNode {
  return <ul className="divide-y divide-line overflow-hidden rounded-2xl border border-line">{children}</ul>;
}

export function Empty({ children }: { children: ReactNode }): ReactNode {
  return (
    <p className="wrap-anywhere rounded-2xl bg-canvas px-6 py-8 text-center text-muted text-sm">{children}</p>
  );
}

export function Chips({ label, items }: { label: string; items: string[] }): ReactNode {
  return (
    <ul aria-label={label} className="flex flex-wrap gap-1.5 text-sm">
      {[...new Set(items)].map((item) => (
        <li key={item} dir="auto" className="wrap-anywhere rounded-2xl bg-raised px-3 py-1">
          {item}
        </li>
      ))}
    </ul>
  );
}

/** Small print, with a dot between the parts that are there. */
export function Details({ parts }: { parts: (string | false | null | undefined)[] }): ReactNode {
  return (
    <span className="wrap-anywhere block font-normal text-muted text-xs">
      {parts.filter(Boolean).join(" · ")}
    </span>
  );
}
