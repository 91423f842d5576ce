import {
  ChartColumn,
  Drama,
  Flag,
  KeyRound,
  Link2,
  type LucideIcon,
  ShieldCheck,
  UserRound,
  UsersRound,
  Wrench,
} from "lucide-react";
import { useFormatter, useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { type AuditTopic, TOPIC_OF } from "@/lib/accounts/audit.ts";
import type { AuditEntry } from "@/lib/accounts/read-audit.ts";
import { Badge, Rows, Section } from "../ui/section.tsx";
import { Who, Wish } from "./who.tsx";

const ICONS: Record<AuditTopic, LucideIcon> = {
  roles: ShieldCheck,
  accounts: UserRound,
  requests: UsersRound,
  invitations: Link2,
  signIn: KeyRound,
  reviews: Flag,
  personas: Drama,
  setup: Wrench,
  dashboard: ChartColumn,
};

export function AuditSentence({
  entry: { action, actor, target, detail },
}: {
  entry: AuditEntry;
}): ReactNode {
  const t = useTranslations("staff.audit.did");
  const text = (name: string): string => String(detail[name] ?? "none");
  return t.rich(action, {
    actor: () => <Who person={actor} />,
    target: () => <Who person={target} />,
    wish: () => <Wish kind={text("kind")} role={text("to")} target={target} />,
    from: text("from"),
    to: text("to"),
    host: text("host"),
    model: text("model"),
    rotation: text("rotation"),
    tag: text("invitation").slice(0, 8),
    persona: text("persona").slice(0, 8),
    hasTarget: String(target !== null),
  });
}

/** Under a heading for each day. */
export function AuditEntries({ entries }: { entries: AuditEntry[] }): ReactNode {
  const format = useFormatter();
  const days = Map.groupBy(entries, ({ at }) => format.dateTime(at, { dateStyle: "full" }));
  return [...days].map(([day, ofDay]) => (
    <Section key={day} title={day}>
      <Rows>
        {ofDay.map((entry) => (
          <li key={entry.seq} className="flex items-center gap-3 px-4 py-3 text-sm">
            <Badge
              icon={ICONS[TOPIC_OF[entry.action]]}
              tone={entry.action === "account_erased" ? "danger" : "accent"}
            />
            <div className="flex min-w-0 grow gap-x-6 gap-y-0.5 max-sm:flex-col sm:items-baseline sm:justify-between">
              <p className="wrap-anywhere">
                <AuditSentence entry={entry} />
              </p>
              <time dateTime={entry.at.toISOString()} className="shrink-0 text-muted text-xs tabular-nums">
                {format.dateTime(entry.at, { timeStyle: "short" })}
              </time>
            </div>
          </li>
        ))}
      </Rows>
    </Section>
  ));
}
