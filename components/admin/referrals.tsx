import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { YearOfReferrals } from "@/lib/care/referrals.ts";
import { Card } from "../ui/card.tsx";

export function Referrals({ years }: { years: YearOfReferrals[] }): ReactNode {
  const t = useTranslations("referrals");
  return (
    <Card title={t("title")} hint={t("about")}>
      <dl className="flex flex-col gap-3">
        {years.map(({ year, count }) => (
          <div key={year} className="flex justify-between gap-3 tabular-nums">
            <dt>{year}</dt>
            <dd className="font-semibold">{t("count", { count })}</dd>
          </div>
        ))}
      </dl>
    </Card>
  );
}
