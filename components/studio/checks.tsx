import { CircleCheck, TriangleAlert } from "lucide-react";
import { useTranslations } from "next-intl";
import { type ReactNode, useEffect, useState } from "react";
import { findWarnings, type Warning } from "@/lib/studio/warnings.ts";
import { Button } from "../ui/button.tsx";
import { Dialog } from "../ui/dialog.tsx";
import { WarningList } from "./warning-list.tsx";
import { useBench, useWorkbench } from "./workbench.ts";

const PAUSE_MS = 500;

/** The count of warnings, which follows the draft at each pause in typing, and their list. */
export function Checks(): ReactNode {
  const t = useTranslations("studio.checks");
  const { goTo } = useWorkbench();
  const draft = useBench((bench) => bench.draft);
  const language = useBench(({ languages }) => languages.shown);
  const [warnings, setWarnings] = useState<Warning[]>([]);
  const [isOpen, setOpen] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setWarnings(findWarnings(draft)), PAUSE_MS);
    return () => clearTimeout(timer);
  }, [draft]);
  return (
    <>
      <Button
        look="quiet"
        aria-haspopup="dialog"
        onClick={() => {
          setWarnings(findWarnings(draft));
          setOpen(true);
        }}
      >
        {warnings.length > 0 ? <TriangleAlert size={20} /> : <CircleCheck size={20} />}
        <span className="max-sm:sr-only">{t("title")}</span>
        {warnings.length > 0 && (
          <span className="rounded-full bg-notice px-1.5 font-semibold text-ink text-xs tabular-nums leading-5">
            {warnings.length}
          </span>
        )}
      </Button>
      {isOpen && (
        <Dialog title={t("title")} place="side" onClose={() => setOpen(false)}>
          <WarningList
            warnings={warnings}
            draft={draft}
            language={language}
            onOpen={(at) => {
              setOpen(false);
              goTo(at);
            }}
          />
          <p className="text-muted text-xs">{t("about")}</p>
        </Dialog>
      )}
    </>
  );
}
