import Form from "next/form";
import Link from "next/link";
import { useTranslations } from "next-intl";
import { type ReactNode, useId } from "react";
import { dateOf, dayOf, WEEK, weekOf } from "@/lib/insights/calendar.ts";
import {
  ALL_PERSONAS,
  EARLIEST_DAY,
  type FilterProblem,
  type Filters,
  MAX_RANGE_DAYS,
} from "@/lib/insights/filters.ts";
import type { Report } from "@/lib/insights/report.ts";
import { Button } from "../ui/button.tsx";
import { CONTROL, Field } from "../ui/field.tsx";
import { addressOf } from "./address.ts";

type Props = { filters: Filters; personas: Report["personas"]; now: Date; problem?: FilterProblem };

/** Finished weeks before this one, since noised figures come by the week. */
const PRESETS = { week: 1, month: 4, quarter: 12, year: 51 };

function Presets({ filters, now }: Pick<Props, "filters" | "now">): ReactNode {
  const t = useTranslations("dashboard.filters");
  const id = useId();
  const today = dayOf(now);
  return (
    <nav aria-labelledby={id} className="flex flex-col gap-1.5 text-sm max-lg:w-full">
      <p id={id} className="font-medium">
        {t("presets")}
      </p>
      <div className="flex rounded-xl bg-raised">
        {(Object.keys(PRESETS) as (keyof typeof PRESETS)[]).map((name) => {
          const range = { from: dateOf(weekOf(today) - PRESETS[name] * WEEK), to: dateOf(today) };
          return (
            <Link
              key={name}
              prefetch={false}
              scroll={false}
              href={addressOf("/admin", { ...filters, ...range })}
              aria-current={range.from === filters.from && range.to === filters.to}
              className="group flex min-h-11 grow rounded-xl p-[3px] text-muted hover:text-ink aria-[current=true]:font-medium aria-[current=true]:text-accent"
            >
              <span className="flex grow items-center justify-center rounded-[0.5625rem] border border-transparent text-center leading-tight group-aria-[current=true]:border-accent/70 group-aria-[current=true]:bg-surface group-aria-[current=true]:shadow-soft sm:px-4">
                {t(name)}
              </span>
            </Link>
          );
        })}
      </div>
    </nav>
  );
}

/** Links and a GET form, so that the address holds the whole view. */
export function FilterBar({ filters, personas, now, problem }: Props): ReactNode {
  const t = useTranslations("dashboard.filters");
  const id = useId();
  const marked = (field: keyof Filters): object =>
    problem?.field === field ? { "aria-invalid": true, "aria-describedby": `${id}-problem` } : {};

  return (
    <div className="flex flex-wrap items-end justify-between gap-4 rounded-2xl bg-surface p-4 shadow-soft">
      <Presets filters={filters} now={now} />
      <Form
        // A preset changes the filters under fields that the browser owns.
        key={addressOf("/admin", filters)}
        action="/admin"
        prefetch={false}
        scroll={false}
        aria-label={t("custom")}
        className="grid grid-cols-2 items-end gap-3 max-lg:w-full sm:grid-cols-[1fr_1fr_1fr_auto]"
      >
        {(["from", "to"] as const).map((field) => (
          <Field
            key={field}
            label={t(field)}
            type="date"
            name={field}
            defaultValue={filters[field]}
            required
            {...marked(field)}
          />
        ))}
        <div className="flex min-w-0 flex-col gap-1.5 text-sm">
          <label htmlFor={id} className="font-medium">
            {t("persona")}
          </label>
          <select
            id={id}
            name="persona"
            defaultValue={filters.persona ?? ALL_PERSONAS}
            className={CONTROL}
            {...marked("persona")}
          >
            <option value={ALL_PERSONAS}>{t("allPersonas")}</option>
            {personas.map(({ slug, name }) => (
              <option key={slug} value={slug}>
                {name}
              </option>
            ))}
          </select>
        </div>
        <Button type="submit" look="secondary">
          {t("apply")}
        </Button>
      </Form>
      {problem && (
        <p id={`${id}-problem`} role="alert" className="w-full text-danger text-sm">
          {t(`problems.${problem.reason}`, {
            field: t(problem.field),
            earliest: EARLIEST_DAY,
            days: MAX_RANGE_DAYS,
          })}{" "}
          <Link prefetch={false} href="/admin" className="underline underline-offset-2">
            {t("reset")}
          </Link>
        </p>
      )}
    </div>
  );
}
