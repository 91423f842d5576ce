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
        className="flex border-line border-b"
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
            className="-mb-px min-h-11 grow border-transparent border-b-2 px-1 font-medium text-muted text-sm aria-selected:border-accent aria-selected:text-accent"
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
