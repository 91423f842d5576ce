import { BookOpen, Ellipsis, Link2, Lock, LockOpen, PenLine } from "lucide-react";
import { useTranslations } from "next-intl";
import { memo, type ReactNode, useState } from "react";
import type { Page } from "@/lib/persona/schema.ts";
import { changePage, nameOfPage } from "@/lib/studio/pages.ts";
import { Menu, MenuItem } from "../ui/menu.tsx";
import { PANEL } from "../ui/section.tsx";
import { showToast } from "../ui/toast.tsx";
import { useBench, useWorkbench } from "./workbench.ts";

export const DRAGGED_PAGE = "application/x-perto-page";

const TAGS_SHOWN = 3;
const EXCERPT_LENGTH = 240;
const STEPS: Record<string, number> = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 };

/** Moves a page to a level, if there is one. Focus follows it. */
export function useMove(): (id: string, level: number) => void {
  const t = useTranslations("studio.board");
  const { store, change, goTo } = useWorkbench();
  return (id, level) => {
    const { definition, pages } = store.getState().draft;
    if (!definition.levels[level - 1] || !pages.some((page) => page.id === id && page.level !== level))
      return;
    change((draft) => changePage(draft, id, { level }));
    goTo(`board.${id}`);
    showToast(t("moved", { level }));
  };
}

export const PageCard = memo(function PageCard({ page }: { page: Page }): ReactNode {
  const t = useTranslations("studio");
  const { store } = useWorkbench();
  const move = useMove();
  const { id, level, title, lore, related } = page;
  const language = useBench(({ languages }) => languages.shown);
  const subject = useBench(({ draft }) => draft.definition.subjects[page.subject]?.[language]);
  const top = useBench(({ draft }) => draft.definition.levels.length);
  const [opener, setOpener] = useState<HTMLElement | null>(null);
  const name = nameOfPage(page, language) || t("page.untitled");
  const tags = [...new Set(page.tags[language])];
  const open = (): void => store.setState({ openPageId: id });
  const fromMenu = (act: () => void) => (): void => {
    setOpener(null);
    act();
  };
  return (
    <li className={`relative shrink-0 hover:border-accent/50 ${PANEL}`}>
      <button
        type="button"
        draggable
        data-at={`board.${id}`}
        aria-haspopup="dialog"
        aria-keyshortcuts="Shift+ArrowLeft Shift+ArrowRight"
        onClick={open}
        onDragStart={({ dataTransfer }) => {
          dataTransfer.setData(DRAGGED_PAGE, id);
          dataTransfer.effectAllowed = "move";
        }}
        onKeyDown={(event) => {
          const step = event.shiftKey && STEPS[event.key];
          if (!step) return;
          event.preventDefault();
          move(id, level + step);
        }}
        className="flex w-full flex-col gap-1.5 rounded-2xl p-3 text-start text-sm focus-visible:-outline-offset-2"
      >
        <span className="flex w-full items-center gap-1.5 pr-8 text-muted text-xs">
          {lore && <BookOpen size={14} className="shrink-0 text-accent" />}
          <span className="truncate">
            {lore ? t(lore.enabled ? "page.lore" : "page.loreOff") : t(`page.types.${page.type}`)} · {subject}
          </span>
          {related.length > 0 && <Link2 size={14} className="shrink-0" />}
        </span>
        {title && <bdi className="w-full truncate pr-6 font-semibold">{title}</bdi>}
        <span dir="auto" className="wrap-anywhere line-clamp-3">
          {page.text[language].slice(0, EXCERPT_LENGTH).toWellFormed() || t("page.untitled")}
        </span>
        {tags.length > 0 && (
          <span className="flex w-full flex-wrap gap-1 text-accent text-xs">
            {tags.slice(0, TAGS_SHOWN).map((tag) => (
              <bdi key={tag} className="max-w-full truncate rounded-lg bg-wash px-1.5 py-0.5">
                {tag}
              </bdi>
            ))}
            {tags.length > TAGS_SHOWN && (
              <span className="py-0.5 text-muted">+{tags.length - TAGS_SHOWN}</span>
            )}
          </span>
        )}
      </button>
      <button
        type="button"
        aria-haspopup="menu"
        aria-label={t("board.actions", { name })}
        onClick={({ currentTarget }) => setOpener(currentTarget)}
        className="absolute top-0 right-0 grid size-11 place-items-center rounded-2xl text-muted hover:text-ink focus-visible:-outline-offset-2"
      >
        <Ellipsis size={18} />
      </button>
      {opener && (
        <Menu
          label={t("board.actions", { name })}
          quote={name}
          opener={opener}
          error={null}
          onClose={() => setOpener(null)}
        >
          <MenuItem icon={PenLine} onClick={fromMenu(open)}>
            {t("edit")}
          </MenuItem>
          {level > 1 && (
            <MenuItem icon={LockOpen} onClick={fromMenu(() => move(id, level - 1))}>
              {t("board.moveTo", { level: level - 1 })}
            </MenuItem>
          )}
          {level < top && (
            <MenuItem icon={Lock} onClick={fromMenu(() => move(id, level + 1))}>
              {t("board.moveTo", { level: level + 1 })}
            </MenuItem>
          )}
        </Menu>
      )}
    </li>
  );
});
