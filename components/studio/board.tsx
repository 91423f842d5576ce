import { BookPlus, Sparkles, Tags } from "lucide-react";
import { useTranslations } from "next-intl";
import { type ReactNode, useDeferredValue, useMemo, useState } from "react";
import { pageMatches } from "@/lib/studio/pages.ts";
import { Button } from "../ui/button.tsx";
import { CONTROL } from "../ui/field.tsx";
import { showToast } from "../ui/toast.tsx";
import { uploadLorebook } from "./api.ts";
import { Column } from "./column.tsx";
import { DraftLayers } from "./draft-layers.tsx";
import { FileButton } from "./fields.tsx";
import { Notice } from "./notice.tsx";
import { PageDialog } from "./page-dialog.tsx";
import { Subjects } from "./subjects.tsx";
import { useWork } from "./use-work.tsx";
import { useBench, useWorkbench } from "./workbench.ts";

export function Board(): ReactNode {
  const t = useTranslations("studio");
  const { slug, store, catchUp } = useWorkbench();
  const { pages, definition } = useBench(({ draft }) => draft);
  const openPage = useBench(({ draft, openPageId }) => draft.pages.find(({ id }) => id === openPageId));
  const isSubjectSought = useBench(({ sought }) => /^(subjects|material)/.test(sought?.at ?? ""));
  const [typed, setTyped] = useState("");
  const [isLayering, setLayering] = useState(false);
  const [warnings, setWarnings] = useState<string[]>([]);
  const { run, isBusy, failure } = useWork();
  const query = useDeferredValue(typed).trim();
  const byLevel = useMemo(
    () => Map.groupBy(query ? pages.filter((page) => pageMatches(page, query)) : pages, ({ level }) => level),
    [pages, query],
  );
  async function addLorebook(file: File): Promise<void> {
    const before = store.getState().saved.draft.pages.length;
    const imported = await uploadLorebook(slug, file);
    setWarnings([...new Set(imported.warnings)]);
    await catchUp();
    showToast(t("board.added", { count: imported.pages - before }));
  }
  return (
    <>
      <div className="flex flex-wrap justify-center gap-2">
        <div className="w-full sm:w-56">
          <input
            type="search"
            aria-label={t("board.search")}
            placeholder={t("board.search")}
            value={typed}
            onChange={({ target }) => setTyped(target.value)}
            className={CONTROL}
          />
        </div>
        <Button look="secondary" className="text-sm" aria-haspopup="dialog" onClick={() => setLayering(true)}>
          <Sparkles size={18} />
          {t("layers.title")}
        </Button>
        <Button
          look="secondary"
          className="text-sm"
          aria-haspopup="dialog"
          onClick={() => store.setState({ sought: { at: "subjects" } })}
        >
          <Tags size={18} />
          {t("fields.subjects")}
        </Button>
        <FileButton disabled={isBusy} onFile={(file) => run(() => addLorebook(file))}>
          <BookPlus size={18} />
          {t("board.lorebook")}
        </FileButton>
      </div>
      <div className="mx-auto -mt-3 flex max-w-2xl flex-col gap-2 text-center">
        <p className="text-balance text-muted text-xs">{t("board.about")}</p>
        {failure}
        {warnings.map((warning) => (
          <Notice key={warning}>{warning}</Notice>
        ))}
      </div>
      <div className="md:justify-center-safe relative flex gap-3 max-md:flex-col md:items-start md:overflow-x-auto md:pb-3">
        {[...definition.levels.keys()].map((index) => (
          <Column key={index} level={index + 1} pages={byLevel.get(index + 1) ?? []} />
        ))}
      </div>
      {openPage && (
        <PageDialog key={openPage.id} page={openPage} onClose={() => store.setState({ openPageId: null })} />
      )}
      {isLayering && <DraftLayers onClose={() => setLayering(false)} />}
      {isSubjectSought && <Subjects onClose={() => store.setState({ sought: null })} />}
    </>
  );
}
