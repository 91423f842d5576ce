import { useFormatter, useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { RelationshipView } from "@/lib/conversation/views.ts";
import { Progress } from "../ui/progress.tsx";

export function RelationshipPanel({
  relationship,
  isGrowing,
}: {
  relationship: RelationshipView;
  isGrowing: boolean;
}): ReactNode {
  const t = useTranslations("relationship");
  const format = useFormatter();
  const { stage, level, levels, subjects, history, engagement } = relationship;
  return (
    <>
      <section className="flex flex-col gap-2">
        <div className="flex items-baseline justify-between gap-3">
          <h3 className="font-semibold text-xl">{stage}</h3>
          <p className="shrink-0 text-muted text-sm">{t("level", { level, levels })}</p>
        </div>
        {level < levels && <Progress label={t("progress")} share={relationship.progress} />}
        <p className="text-muted text-sm">{t(isGrowing ? "grows" : "paused")}</p>
      </section>
      <section className="flex flex-col gap-2 text-sm">
        <h3 className="font-semibold">{t("subjects")}</h3>
        {subjects.length === 0 ? (
          <p className="text-muted">{t("noSubjects")}</p>
        ) : (
          <ul className="flex flex-wrap gap-2">
            {subjects.map((subject) => (
              <li key={subject} className="rounded-full bg-raised px-3 py-1">
                {subject}
              </li>
            ))}
          </ul>
        )}
      </section>
      <section className="flex flex-col gap-2 text-sm">
        <h3 className="font-semibold">{t("history")}</h3>
        <ol className="flex flex-col gap-1">
          {history.map((step) => (
            <li key={step.level} className="flex justify-between">
              {step.stage}
              <time dateTime={step.at} className="text-muted">
                {format.dateTime(new Date(step.at), { dateStyle: "medium" })}
              </time>
            </li>
          ))}
        </ol>
        <p className="text-muted">{t("messages", { count: engagement.messages })}</p>
      </section>
    </>
  );
}
