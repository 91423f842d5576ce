import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { ImportReport } from "@/lib/conversation/memory-views.ts";
import { Details, Rows } from "../ui/section.tsx";
import { lineRanges } from "./line-ranges.ts";

export function Report({ imported, duplicates, skipped, skippedCount }: ImportReport): ReactNode {
  const t = useTranslations("import");
  return (
    <div className="flex flex-col gap-2 text-sm">
      <h2 className="font-semibold text-lg">{t("imported", { count: imported })}</h2>
      {duplicates > 0 && <p>{t("duplicates", { count: duplicates })}</p>}
      {skippedCount > 0 && (
        <>
          <p>{t("skipped", { count: skippedCount })}</p>
          <Rows>
            {[...Map.groupBy(skipped, ({ reason }) => reason)].map(([reason, lines]) => (
              <li key={reason} className="px-4 py-3">
                {t(`reasons.${reason}`)}
                <Details
                  parts={[
                    t("lines", { count: lines.length, lines: lineRanges(lines.map(({ line }) => line)) }),
                  ]}
                />
              </li>
            ))}
          </Rows>
        </>
      )}
      {skippedCount > skipped.length && (
        <p className="text-muted">{t("unlisted", { count: skipped.length })}</p>
      )}
    </div>
  );
}
