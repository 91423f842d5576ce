import type { ReactNode } from "react";

type Props = { name: string; isOn: boolean; onChange(isOn: boolean): void; children: ReactNode };

/** A setting that is on or off, with what it does under its name. */
export function Switch({ name, isOn, onChange, children }: Props): ReactNode {
  return (
    <label className="flex cursor-pointer items-center justify-between gap-4 text-sm">
      <span>
        <span className="block font-medium">{name}</span>
        <span className="text-muted">{children}</span>
      </span>
      <input
        type="checkbox"
        checked={isOn}
        onChange={(event) => onChange(event.target.checked)}
        className="size-5 shrink-0 accent-accent"
      />
    </label>
  );
}
