import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { Catalog } from "@/lib/i18n/catalog.ts";
import type { QueueDepth, Report } from "@/lib/insights/report.ts";
import type { Row } from "./chart-data.ts";
import { deviationIn } from "./noise-note.tsx";
import { Panel } from "./panel.tsx";
import { Topic } from "./topic.tsx";
import { useTimeline } from "./use-timeline.ts";

type Cause = keyof Catalog["dashboard"]["service"]["causes"]["names"];

function Queue({ queue }: { queue: QueueDepth | null }): ReactNode {
  const t = useTranslations("dashboard.service.queue");
  const row = (label: string, value: number): Row => ({ label, figures: [{ state: "plain", value }] });
  const rows = queue && [
    row(t("repliesWaiting"), queue.repliesWaiting),
    row(t("repliesStreaming"), queue.repliesStreaming),
    ...queue.jobs.map((jobs) => row(t(jobs.queue), jobs.waiting + jobs.running)),
  ];
  return (
    <Panel
      title={t("title")}
      about={t("about")}
      tone="service"
      width="third"
      absence={t(queue ? "idle" : "adminOnly")}
      data={{ form: "bars", unit: "count", heading: t("heading"), series: [t("series")], rows: rows ?? [] }}
    />
  );
}

export function Service({ report }: { report: Report }): ReactNode {
  const t = useTranslations("dashboard.service");
  const { series, step, latency, tokens, errors, replies, queue, budget } = report;
  const timeline = useTimeline(series, step);
  // A cause with no wording of its own goes by its code.
  const nameOf = (cause: string): string => {
    const wording = `causes.names.${cause as Cause}` as const;
    return t.has(wording) ? t(wording) : cause;
  };

  return (
    <Topic title={t("title")} about={t("about")}>
      <Panel
        title={t("latency.title")}
        about={t("latency.about", { viewer: report.viewer })}
        width="twoThirds"
        tone="service"
        totals={[
          { name: t("latency.firstMedian"), figure: latency.firstText.medianMs, unit: "ms" },
          { name: t("latency.firstP95"), figure: latency.firstText.p95Ms, unit: "ms" },
          { name: t("latency.wholeMedian"), figure: latency.wholeReply.medianMs, unit: "ms" },
          { name: t("latency.wholeP95"), figure: latency.wholeReply.p95Ms, unit: "ms" },
        ]}
        data={{
          form: "lines",
          unit: "ms",
          series: [t("latency.first"), t("latency.whole")],
          ...timeline((point) => [point.firstTextMs, point.wholeReplyMs]),
        }}
      />
      <Queue queue={queue} />
      {(["input", "output"] as const).map((side) => (
        <Panel
          key={side}
          deviation={deviationIn(budget, `${side}Tokens`)}
          title={t(`tokens.${side}.title`)}
          about={t(`tokens.${side}.about`, { step })}
          tone="service"
          totals={[
            { name: t("tokens.total"), figure: tokens[side], unit: "count" },
            { name: t("tokens.unreported"), figure: tokens.unreported, unit: "count" },
          ]}
          data={{
            form: "columns",
            unit: "count",
            series: [t("tokens.series")],
            ...timeline((point) => [point[`${side}Tokens`]]),
          }}
        />
      ))}
      <Panel
        title={t("errors.title")}
        about={t("errors.about", { step })}
        tone="service"
        width="twoThirds"
        totals={[
          { name: t("errors.series"), figure: errors.total, unit: "count" },
          { name: t("errors.replies"), figure: replies, unit: "count" },
        ]}
        data={{
          form: "columns",
          unit: "count",
          series: [t("errors.series")],
          ...timeline((point) => [point.errors]),
        }}
      />
      <Panel
        title={t("causes.title")}
        about={t("causes.about")}
        tone="service"
        width="third"
        absence={report.viewer === "analyst" ? t("causes.hidden") : undefined}
        data={{
          form: "bars",
          unit: "count",
          heading: t("causes.heading"),
          series: [t("errors.series")],
          rows: errors.causes.map(({ cause, count }) => ({ label: nameOf(cause), figures: [count] })),
        }}
      />
    </Topic>
  );
}
