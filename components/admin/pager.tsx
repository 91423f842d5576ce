import { ChevronLeft, ChevronRight } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { Place } from "@/lib/accounts/paging.ts";
import { LinkButton } from "../ui/button.tsx";

type Props = {
  path: string;
  query: Record<string, string | number | undefined>;
  place: Place;
  total: string;
};

export function Pager({ path, query, place: { page, pages }, total }: Props): ReactNode {
  const t = useTranslations("staff.pager");
  const to = (wanted: number): string => {
    const set = Object.entries({ ...query, page: wanted }).filter(([, value]) => value);
    return `${path}?${new URLSearchParams(set.map(([name, value]) => [name, String(value)]))}`;
  };
  return (
    <div className="flex min-h-11 items-center justify-between gap-3 pl-4 text-muted text-sm tabular-nums">
      <p>
        {total}
        {pages > 1 && ` · ${t("place", { page, pages })}`}
      </p>
      {pages > 1 && (
        <nav aria-label={t("label")} className="flex gap-1">
          {page > 1 && (
            <LinkButton look="quiet" rel="prev" href={to(page - 1)}>
              <ChevronLeft size={18} />
              <span className="max-sm:sr-only">{t("newer")}</span>
            </LinkButton>
          )}
          {page < pages && (
            <LinkButton look="quiet" rel="next" href={to(page + 1)}>
              <span className="max-sm:sr-only">{t("older")}</span>
              <ChevronRight size={18} />
            </LinkButton>
          )}
        </nav>
      )}
    </div>
  );
}
