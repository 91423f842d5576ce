import { CircleCheck } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { SECOND } from "@/lib/config/clock.ts";
import type { ImportProgress } from "@/lib/conversation/memory-views.ts";
import { LinkButton } from "../ui/button.tsx";
import { Progress } from "../ui/progress.tsx";
import { Section } from "../ui/section.tsx";
import { Loaded, useLoad, usePolling } from "../ui/use-load.tsx";

/** How far she has read all that was imported. It goes on in the background, so it is shown on any visit. */
export function Indexing({ slug }: { slug: string }): ReactNode {
  const t = useTranslations();
  const load = useLoad<ImportProgress>(`relationships/${slug}/import`);
  usePolling(load.reload, load.data !== null && load.data.indexed < load.data.messages, SECOND);

  return (
    <Loaded load={load}>
      {({ messages, indexed }) =>
        messages > 0 && (
          <div className="flex flex-col gap-4 rounded-2xl border border-line p-4">
            {indexed < messages ? (
              <Section
                title={t("import.indexing")}
                hint={t("import.indexed", { done: indexed, count: messages })}
              >
                <Progress label={t("import.indexing")} share={indexed / messages} />
              </Section>
            ) : (
              <p className="flex items-center gap-2">
                <CircleCheck size={20} className="shrink-0 text-accent" />
                {t("import.ready", { count: messages })}
              </p>
            )}
            <LinkButton look="secondary" className="text-sm sm:self-start" href={`/chat/${slug}`}>
              {t("common.toChat")}
            </LinkButton>
          </div>
        )
      }
    </Loaded>
  );
}
