import { type ReactNode, useId } from "react";
import { moveFocus } from "./keys.ts";

type Props<Tab> = {
  label: string;
  tabs: [tab: Tab, name: string][];
  current: Tab;
  onChange(tab: Tab): void;
  children: ReactNode;
};

export function Tabs<Tab extends string>({
  label,
  tabs,
  current,
  onChange,
  children,
}: Props<Tab>): ReactNode {
  const id = useId();
  return (
    <>
      <div
        role="tablist"
        aria-label={label}
        onKeyDown={(event) => moveFocus(event, [...event.currentTarget.querySelectorAll("button")])?.click()}
        className="flex rounded-full border border-line bg-surface shadow-soft"
      >
        {tabs.map(([tab, name]) => (
          <button
            key={tab}
            type="button"
            role="tab"
            id={id + tab}
            aria-controls={id}
            aria-selected={tab === current}
            tabIndex={tab === current ? 0 : -1}
            onClick={() => onChange(tab)}
            className="min-h-12 grow whitespace-nowrap rounded-full border-4 border-transparent bg-clip-padding px-1.5 font-medium text-muted text-sm hover:text-ink focus-visible:-outline-offset-4 aria-selected:bg-wash aria-selected:text-accent forced-colors:aria-selected:underline motion-safe:transition-colors"
          >
            {name}
          </button>
        ))}
      </div>
      <div role="tabpanel" id={id} aria-labelledby={id + current} className="flex flex-col gap-6">
        {children}
      </div>
    </>
  );
}
