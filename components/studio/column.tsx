import { Plus } from "lucide-react";
import { useTranslations } from "next-intl";
import { type DragEvent, type ReactNode, useState } from "react";
import { MAX_PAGES } from "@/lib/persona/limits.ts";
import type { Page } from "@/lib/persona/schema.ts";
import { partOfPage } from "@/lib/studio/edits.ts";
import { blankPage, withSubject } from "@/lib/studio/pages.ts";
import { Button } from "../ui/button.tsx";
import { DRAGGED_PAGE, PageCard, useMove } from "./page-card.tsx";
import { useBench, useWorkbench } from "./workbench.ts";

const AT_ONCE = 25;

export function Column({ level, pages }: { level: number; pages: Page[] }): ReactNode {
  const t = useTranslations("studio");
  const { change, goTo, store } = useWorkbench();
  const move = useMove();
  const name = useBench(({ draft, languages }) => draft.definition.levels[level - 1]?.name[languages.shown]);
  const isFull = useBench(({ draft }) => draft.pages.length >= MAX_PAGES);
  const sought = useBench((bench) => bench.sought?.at ?? "");
  const [shown, setShown] = useState(AT_ONCE);
  const [isOver, setOver] = useState(false);
  // The page that was just added or moved stays in sight, however long the column.
  const visible = pages.filter(
    ({ id }, index) => index < shown || sought === `board.${id}` || sought.startsWith(`${partOfPage(id)}.`),
  );

  function add(): void {
    const before = store.getState().draft;
    const known = before.pages.at(-1)?.subject ?? Object.keys(before.definition.subjects)[0];
    const { draft, subject } = known
      ? { draft: before, subject: known }
      : withSubject(before, t("subjects.new"));
    const page = blankPage(level, subject);
    change(() => ({ ...draft, pages: [...draft.pages, page] }));
    goTo(`${partOfPage(page.id)}.text`);
  }
  function hover(event: DragEvent): void {
    if (!event.dataTransfer.types.includes(DRAGGED_PAGE)) return;
    event.preventDefault();
    setOver(true);
  }
  return (
    <section
      aria-label={t("levelName", { level, name: name ?? "" })}
      onDragEnter={hover}
      onDragOver={hover}
      onDragLeave={() => setOver(false)}
      onDrop={(event) => {
        event.preventDefault();
        setOver(false);
        move(event.dataTransfer.getData(DRAGGED_PAGE), level);
      }}
      className={`flex shrink-0 flex-col gap-2 rounded-3xl border-2 p-2 md:min-h-64 md:w-72 ${isOver ? "border-accent bg-wash" : "border-transparent bg-raised"}`}
    >
      <div className="flex items-center gap-2 px-1.5 pt-1">
        <span className="grid size-7 shrink-0 place-items-center rounded-full bg-surface font-semibold text-accent text-sm">
          {level}
        </span>
        <h2 className="min-w-0 grow truncate font-semibold text-sm">
          <bdi>{name || level}</bdi>
        </h2>
        <span className="shrink-0 text-muted text-xs">{t("pages", { pages: pages.length })}</span>
      </div>
      <ul className="-m-1 flex flex-col gap-2 p-1 empty:hidden md:max-h-[calc(100dvh-25rem)] md:min-h-24 md:overflow-y-auto">
        {visible.map((page) => (
          <PageCard key={page.id} page={page} />
        ))}
      </ul>
      {pages.length > visible.length && (
        <Button look="quiet" onClick={() => setShown(shown + 2 * AT_ONCE)}>
          {t("more", { count: pages.length - visible.length })}
        </Button>
      )}
      <Button look="quiet" data-at={`board.${level}`} aria-haspopup="dialog" disabled={isFull} onClick={add}>
        <Plus size={18} />
        {t("board.add")}
      </Button>
    </section>
  );
}
