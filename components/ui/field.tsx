import { type ComponentProps, type ReactNode, useId } from "react";

const CONTROL = "min-h-11 w-full rounded-xl border border-line bg-surface px-3 text-base";

export function Field({
  label,
  hint,
  ...props
}: ComponentProps<"input"> & { label: string; hint?: string }): ReactNode {
  const id = useId();
  return (
    <div className="flex flex-col gap-1 text-sm">
      <label htmlFor={id}>{label}</label>
      <input id={id} aria-describedby={hint && `${id}-hint`} className={CONTROL} {...props} />
      {hint && (
        <p id={`${id}-hint`} className="wrap-anywhere text-muted text-xs">
          {hint}
        </p>
      )}
    </div>
  );
}

type SelectProps = {
  label: string;
  value: string;
  options: [value: string, label: string][];
  onChange(value: string): void;
};

export function Select({ label, value, options, onChange }: SelectProps): ReactNode {
  const id = useId();
  return (
    <div className="flex flex-col gap-1 text-sm">
      <label htmlFor={id}>{label}</label>
      <select id={id} value={value} onChange={(event) => onChange(event.target.value)} className={CONTROL}>
        {options.map(([option, text]) => (
          <option key={option} value={option}>
            {text}
          </option>
        ))}
      </select>
    </div>
  );
}
