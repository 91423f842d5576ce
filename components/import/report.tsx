import { Check } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { ImportReport } from "@/lib/conversation/memory-views.ts";
import { reveal } from "../ui/reveal.ts";
import { Badge, Details, PANEL } from "../ui/section.tsx";
import { lineRanges } from "./line-ranges.ts";

export function Report({ imported, duplicates, skipped, skippedCount }: ImportReport): ReactNode {
  const t = useTranslations("import");
  return (
    <div ref={reveal} className={`flex scroll-mb-40 flex-col gap-3 p-4 text-sm ${PANEL}`}>
      <div className="flex items-center gap-3">
        <Badge icon={Check} tone="success" />
        <div>
          <h2 className="font-semibold text-base">{t("imported", { count: imported })}</h2>
          {duplicates > 0 && <p className="text-muted">{t("duplicates", { count: duplicates })}</p>}
        </div>
      </div>
      {skippedCount > 0 && (
        <>
          <p className="border-line border-t pt-3">{t("skipped", { count: skippedCount })}</p>
          <ul className="flex flex-col gap-1.5">
            {[...Map.groupBy(skipped, ({ reason }) => reason)].map(([reason, lines]) => (
              <li key={reason} className="rounded-xl bg-raised px-3 py-2">
                {t(`reasons.${reason}`)}
                <Details
                  parts={[
                    t("lines", { count: lines.length, lines: lineRanges(lines.map(({ line }) => line)) }),
                  ]}
                />
              </li>
            ))}
          </ul>
        </>
      )}
      {skippedCount > skipped.length && (
        <p className="text-muted">{t("unlisted", { count: skipped.length })}</p>
      )}
    </div>
  );
}
