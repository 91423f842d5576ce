import { ChevronRight, ChevronsUpDown, type LucideIcon } from "lucide-react";
import { type ComponentProps, type ReactNode, useId } from "react";

export const ROW = "flex min-h-14 w-full items-center gap-3 px-4 text-start text-sm";
const PRESSABLE = `${ROW} font-medium -outline-offset-2 first:rounded-t-2xl last:rounded-b-2xl hover:bg-ink/5`;

/** Fills a `Card` from edge to edge, with a line between rows. */
export function RowList({ children }: { children: ReactNode }): ReactNode {
  return (
    <div
      tabIndex={-1}
      className="-m-4 flex flex-col divide-y divide-line outline-none *:[[role=alert]]:px-4 *:[[role=alert]]:py-3"
    >
      {children}
    </div>
  );
}

export function RowIcon({ icon: Icon, isDanger }: { icon: LucideIcon; isDanger?: boolean }): ReactNode {
  const colors = isDanger ? "bg-danger/10 text-danger" : "bg-wash text-accent";
  return (
    <span className={`flex size-8 shrink-0 items-center justify-center rounded-[0.625rem] ${colors}`}>
      <Icon size={18} />
    </span>
  );
}

type Labelled = { icon: LucideIcon; children: ReactNode };

export function ButtonRow({
  icon,
  isDanger,
  children,
  ...props
}: ComponentProps<"button"> & Labelled & { isDanger?: boolean }): ReactNode {
  return (
    <button type="button" className={`${PRESSABLE} ${isDanger ? "text-danger" : ""}`} {...props}>
      <RowIcon icon={icon} isDanger={isDanger} />
      <span className="grow py-2">{children}</span>
      {props["aria-haspopup"] && <ChevronRight size={18} className="shrink-0 text-muted" />}
    </button>
  );
}

export function LinkRow({
  icon,
  href,
  value,
  children,
}: Labelled & { href: string; value?: string }): ReactNode {
  return (
    <a href={href} className={PRESSABLE}>
      <RowIcon icon={icon} />
      <span className="grow py-2">{children}</span>
      {value && <span className="font-normal text-muted">{value}</span>}
      <ChevronRight size={18} className="shrink-0 text-muted" />
    </a>
  );
}

export type Option = [value: string, label: string];

type SelectProps = {
  icon: LucideIcon;
  label: string;
  value: string;
  options: Option[];
  onChange(value: string): void;
};

/** The system's own picker lies unseen over the whole row, since browsers disagree on aligning its text. */
export function SelectRow({ icon, label, value, options, onChange }: SelectProps): ReactNode {
  const id = useId();
  return (
    <div className={`${PRESSABLE} relative outline-accent has-focus-visible:outline-2`}>
      <RowIcon icon={icon} />
      <label htmlFor={id} className="shrink-0 grow">
        {label}
      </label>
      <span aria-hidden className="truncate font-normal text-muted">
        {options.find(([option]) => option === value)?.[1]}
      </span>
      <ChevronsUpDown size={16} className="-ml-1.5 shrink-0 text-muted" />
      <select
        id={id}
        value={value}
        onChange={(event) => onChange(event.target.value)}
        className="absolute inset-0 size-full cursor-pointer appearance-none bg-surface font-normal text-base opacity-0"
      >
        {options.map(([option, text]) => (
          <option key={option} value={option}>
            {text}
          </option>
        ))}
      </select>
    </div>
  );
}
