import { type ReactNode, useId } from "react";

type Props<T extends string> = {
  label: string;
  hint?: string;
  value: T;
  options: { value: T; label: string; icon?: ReactNode }[];
  onChange(value: T): void;
};

/** One choice among a few, side by side. They are real radio buttons, so the arrow keys work. */
export function Segmented<T extends string>({ label, hint, value, options, onChange }: Props<T>): ReactNode {
  const id = useId();
  return (
    <fieldset aria-describedby={hint && id} className="min-w-0 text-sm">
      <legend className="mb-2 font-medium">{label}</legend>
      <div className="grid auto-cols-fr grid-flow-col rounded-xl bg-raised">
        {options.map((option) => (
          <label
            key={option.value}
            className="relative flex min-h-11 items-center justify-center text-center text-muted hover:text-ink has-checked:font-medium has-checked:text-accent"
          >
            <input
              type="radio"
              name={id}
              checked={option.value === value}
              onChange={() => onChange(option.value)}
              className="peer absolute inset-0 size-full cursor-pointer appearance-none rounded-xl"
            />
            <span className="pointer-events-none absolute inset-[3px] hidden rounded-[0.5625rem] border border-accent/70 bg-surface shadow-soft peer-checked:block" />
            <span className="pointer-events-none relative flex items-center gap-1.5 px-2">
              {option.icon}
              {option.label}
            </span>
          </label>
        ))}
      </div>
      {hint && (
        <p id={id} className="mt-2 text-muted">
          {hint}
        </p>
      )}
    </fieldset>
  );
}
