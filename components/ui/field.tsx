import { type ComponentProps, type ReactNode, useId } from "react";

export const CONTROL =
  "min-h-11 w-full min-w-0 rounded-xl border border-edge bg-surface px-3 text-base placeholder:text-muted focus-visible:outline-offset-0 aria-invalid:border-danger";

export function Field({
  label,
  hint,
  beside,
  ...props
}: ComponentProps<"input"> & { label: string; hint?: string; beside?: ReactNode }): ReactNode {
  const id = useId();
  return (
    <div className="flex w-full min-w-0 flex-col gap-1.5 text-sm">
      <label htmlFor={id} className="font-medium">
        {label}
      </label>
      <div className="flex gap-2">
        <input id={id} aria-describedby={hint && `${id}-hint`} className={CONTROL} {...props} />
        {beside}
      </div>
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
    <div className="flex flex-col gap-1.5 text-sm">
      <label htmlFor={id} className="font-medium">
        {label}
      </label>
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
