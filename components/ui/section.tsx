import type { LucideIcon } from "lucide-react";
import { type ReactNode, useId } from "react";

/** A card. Its hairline is what sets it off inside a dialog, which has the same colour. */
export const PANEL = "rounded-2xl border border-line bg-surface shadow-soft";

/** `level` 2 is for a page, where it labels a card, and 3 for a dialog. */
type Props = { title: string; icon?: LucideIcon; hint?: string; level?: 2 | 3; children?: ReactNode };

export function Section({ title, icon: Icon, hint, level = 2, children }: Props): ReactNode {
  const id = useId();
  const Heading = `h${level}` as const;
  return (
    <section aria-labelledby={id} className="flex flex-col gap-2">
      <div className={`flex flex-col gap-0.5 ${level === 2 ? "px-4" : ""}`}>
        <Heading
          id={id}
          className={`flex items-center gap-2 font-semibold ${level === 2 ? "text-muted text-sm" : ""}`}
        >
          {Icon && <Icon size={16} className="shrink-0 text-accent" />}
          {title}
        </Heading>
        {hint && <p className={`text-muted ${level === 2 ? "text-xs" : "text-sm"}`}>{hint}</p>}
      </div>
      {children}
    </section>
  );
}

/** A list in a card, with a line between its items. */
export function Rows({ children }: { children: ReactNode }): ReactNode {
  return <ul className={`divide-y divide-line overflow-hidden ${PANEL}`}>{children}</ul>;
}

const TONES = {
  accent: "bg-wash text-accent",
  danger: "bg-danger/10 text-danger",
  success: "bg-success/10 text-success",
};

type BadgeProps = { icon: LucideIcon; tone?: keyof typeof TONES; isLarge?: boolean };

/** A decorative icon on a disc. */
export function Badge({ icon: Icon, tone = "accent", isLarge }: BadgeProps): ReactNode {
  return (
    <span
      className={`grid shrink-0 place-items-center rounded-full ${TONES[tone]} ${isLarge ? "size-14" : "size-9"}`}
    >
      <Icon size={isLarge ? 26 : 18} strokeWidth={isLarge ? 1.75 : 2} />
    </span>
  );
}

type EmptyProps = { icon?: LucideIcon; action?: ReactNode; children: ReactNode };

export function Empty({ icon, action, children }: EmptyProps): ReactNode {
  return (
    <div className={`flex flex-col items-center gap-4 px-6 py-8 text-center ${PANEL}`}>
      {icon && <Badge icon={icon} isLarge />}
      <p className="wrap-anywhere max-w-sm text-balance text-muted text-sm">{children}</p>
      {action}
    </div>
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
