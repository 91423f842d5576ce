import { ChartColumn, Drama, ScrollText, UsersRound, Wrench } from "lucide-react";
import Link from "next/link";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";

const PLACES = [
  { name: "dashboard", href: "/admin", icon: ChartColumn },
  { name: "people", href: "/admin/people", icon: UsersRound },
  { name: "personas", href: "/admin/personas", icon: Drama },
  { name: "audit", href: "/admin/audit", icon: ScrollText },
  { name: "setup", href: "/setup", icon: Wrench },
] as const;

type Props = { path: string; isAdmin: boolean; awaiting: Record<string, number> };

/** Tabs: in the header on a wide screen, and a row of their own below it on a narrow one. */
export function StaffNav({ path, isAdmin, awaiting }: Props): ReactNode {
  const t = useTranslations("staff.nav");
  return (
    <nav aria-label={t("label")} className="max-lg:order-last max-lg:w-full lg:ml-6 lg:self-stretch">
      <ul className="flex h-full lg:gap-1">
        {PLACES.slice(0, isAdmin ? undefined : 1).map(({ name, href, icon: Icon }) => (
          <li key={name} className="flex min-w-0 max-lg:flex-1">
            <Link
              href={href}
              prefetch={false}
              aria-current={href === path ? "page" : undefined}
              className="relative flex min-h-12 grow items-center justify-center gap-x-2 gap-y-0.5 border-transparent border-b-2 font-medium text-muted text-xs hover:text-ink focus-visible:-outline-offset-2 aria-[current]:border-accent aria-[current]:text-accent max-sm:flex-col max-sm:py-1.5 sm:px-3 sm:text-sm"
            >
              <Icon size={18} className="shrink-0" />
              {t(name)}
              {Boolean(awaiting[name]) && (
                <span className="grid h-5 min-w-5 place-items-center rounded-full bg-accent px-1.5 font-semibold text-surface text-xs tabular-nums max-sm:absolute max-sm:top-0 max-sm:left-1/2 max-sm:ml-2.5">
                  <span aria-hidden>{awaiting[name]}</span>
                  <span className="sr-only">{t("awaiting", { count: awaiting[name] ?? 0 })}</span>
                </span>
              )}
            </Link>
          </li>
        ))}
      </ul>
    </nav>
  );
}
