import { ShieldCheck } from "lucide-react";
import { useFormatter, useTranslations } from "next-intl";
import { type ReactNode, useId } from "react";
import type { Report } from "@/lib/insights/report.ts";
import { useDays } from "./use-days.ts";

export const PRIVACY_NOTE = "privacy";

export function PrivacyNote({ report: { viewer, weeks, budget } }: { report: Report }): ReactNode {
  const t = useTranslations("dashboard");
  const format = useFormatter();
  const days = useDays();
  const id = useId();
  const { k } = budget;
  const cost = (epsilon: number, delta: number): Record<"epsilon" | "delta", string> => ({
    epsilon: format.number(epsilon, { maximumFractionDigits: 2 }),
    delta: format.number(delta, { maximumSignificantDigits: 2 }),
  });
  const marks = [
    [t("figure.hidden"), t("privacy.hidden", { k })],
    [t("figure.noised", { value: "12" }), t("privacy.noised")],
    [t("figure.partial", { value: "12" }), t("privacy.partial")],
    [t("figure.none"), t("privacy.none")],
  ];

  return (
    <section
      id={PRIVACY_NOTE}
      aria-labelledby={id}
      className="mt-3 grid scroll-mt-12 gap-x-12 gap-y-5 rounded-2xl bg-surface p-5 text-sm shadow-soft lg:grid-cols-2"
    >
      <div className="flex flex-col gap-2">
        <h2 id={id} className="flex items-center gap-2 font-semibold text-base">
          <ShieldCheck size={20} className="text-accent" />
          {t("privacy.title")}
        </h2>
        <p className="text-muted">{t(`privacy.${viewer}`, { k })}</p>
        <p className="text-muted">
          {t("privacy.weekly", cost(budget.epsilonPerWeek, budget.deltaPerWeek))}{" "}
          {weeks &&
            t("privacy.total", {
              ...cost(budget.epsilon, budget.delta),
              weeks: budget.weeks,
              range: days.range(weeks),
            })}
        </p>
        <p className="text-muted">{t("privacy.audited")}</p>
      </div>
      <dl className="grid grid-cols-[auto_1fr] content-start gap-x-4 gap-y-2.5">
        {marks.map(([mark, meaning]) => (
          <div key={mark} className="col-span-2 grid grid-cols-subgrid items-baseline">
            <dt className="rounded-lg bg-raised px-2 py-1 text-center font-medium text-xs">{mark}</dt>
            <dd className="text-muted">{meaning}</dd>
          </div>
        ))}
      </dl>
    </section>
  );
}
