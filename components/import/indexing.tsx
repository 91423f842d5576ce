import { BookOpenCheck } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { SECOND } from "@/lib/config/clock.ts";
import type { ImportProgress } from "@/lib/conversation/memory-views.ts";
import { LinkButton } from "../ui/button.tsx";
import { Progress } from "../ui/progress.tsx";
import { Badge, PANEL } from "../ui/section.tsx";
import { Loaded, useLoad, usePolling } from "../ui/use-load.tsx";

/** How far she has read all that was imported. It goes on in the background, so it is shown on any visit. */
export function Indexing({ slug }: { slug: string }): ReactNode {
  const t = useTranslations();
  const load = useLoad<ImportProgress>(`relationships/${slug}/import`);
  usePolling(load.reload, load.data !== null && load.data.indexed < load.data.messages, SECOND);

  return (
    <Loaded load={load} skeleton={null}>
      {({ messages, indexed }) =>
        messages > 0 && (
          <div className={`flex flex-col gap-4 p-4 text-sm sm:flex-row sm:items-center ${PANEL}`}>
            {indexed < messages ? (
              <div className="flex grow flex-col gap-2">
                <h2 className="font-semibold">{t("import.indexing")}</h2>
                <Progress label={t("import.indexing")} share={indexed / messages} />
                <p className="text-muted text-xs">
                  {t("import.indexed", { done: indexed, count: messages })}
                </p>
              </div>
            ) : (
              <p className="flex grow items-center gap-3">
                <Badge icon={BookOpenCheck} />
                {t("import.ready", { count: messages })}
              </p>
            )}
            <LinkButton look="secondary" className="shrink-0" href={`/chat/${slug}`}>
              {t("common.toChat")}
            </LinkButton>
          </div>
        )
      }
    </Loaded>
  );
}
