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
      <span className="relative flex shrink-0">
        <input
          type="checkbox"
          checked={isOn}
          onChange={(event) => onChange(event.target.checked)}
          className="peer h-7 w-12 cursor-pointer appearance-none rounded-full bg-edge checked:bg-brand forced-colors:appearance-auto"
        />
        <span className="pointer-events-none absolute top-0.5 left-0.5 size-6 rounded-full bg-white shadow-soft peer-checked:translate-x-5 motion-safe:transition-transform forced-colors:hidden" />
      </span>
    </label>
  );
}
