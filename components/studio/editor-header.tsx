import { ArrowLeft } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { CareLine } from "@/lib/care/lines.ts";
import { Button, LinkButton } from "../ui/button.tsx";
import { HelpButton } from "../ui/help.tsx";
import { Checks } from "./checks.tsx";
import { Portrait } from "./portrait.tsx";
import { Failure } from "./use-work.tsx";
import { useBench, useWorkbench } from "./workbench.ts";

export function EditorHeader({ lines }: { lines: CareLine[] }): ReactNode {
  const t = useTranslations();
  const { save } = useWorkbench();
  const { saved, edits, isSaving, isKept, failure, mistakes } = useBench((bench) => bench);
  const status = isSaving ? "saving" : edits.length === 0 ? "saved" : isKept ? "unsaved" : "unkept";
  const isAtField = mistakes.some(({ kind }) => kind !== "minor");
  return (
    <header className="sticky top-0 z-10 border-line border-b bg-surface pt-[env(safe-area-inset-top)]">
      <div className="flex h-15 items-center pr-3 pl-1 lg:px-3">
        <LinkButton look="quiet" href="/studio" aria-label={t("studio.toStudio")}>
          <ArrowLeft size={20} />
        </LinkButton>
        <Portrait className="mr-2.5 size-10 max-sm:hidden" />
        <div className="mr-auto min-w-0">
          <h1 className="truncate font-semibold text-[1.0625rem] leading-tight">
            <bdi>{saved.draft.definition.name}</bdi>
          </h1>
          <p role="status" className="truncate text-muted text-xs">
            {t(`studio.status.${status}`)}
          </p>
        </div>
        <Checks />
        <HelpButton lines={lines} />
        <Button look={edits.length > 0 ? "primary" : "secondary"} className="ml-1 text-sm" onClick={save}>
          {t("common.save")}
        </Button>
      </div>
      {failure && (
        <div className="border-line border-t px-4 py-2 text-center">
          {isAtField ? (
            <p role="alert" className="text-danger text-sm">
              {t("studio.status.mend", { count: mistakes.length })}
            </p>
          ) : (
            <Failure error={failure.error} />
          )}
        </div>
      )}
    </header>
  );
}
