import type { ReactNode } from "react";

type Props = {
  label: string;
  options: [value: string, label: string][];
  value: string;
  onPick(value: string): void;
};

/** Ways to fill in the field above. */
export function Suggestions({ label, options, value, onPick }: Props): ReactNode {
  return (
    <ul aria-label={label} className="flex flex-wrap gap-1.5 text-sm empty:hidden">
      {options.map(([option, text]) => (
        <li key={option}>
          <button
            type="button"
            aria-pressed={option === value}
            onClick={() => onPick(option)}
            className="wrap-anywhere min-h-11 rounded-xl border border-line px-3 text-start hover:bg-ink/5 aria-pressed:border-accent aria-pressed:bg-wash aria-pressed:text-accent"
          >
            {text}
          </button>
        </li>
      ))}
    </ul>
  );
}
