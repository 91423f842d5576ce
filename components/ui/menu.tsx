import type { LucideIcon } from "lucide-react";
import { type CSSProperties, type ReactNode, useState } from "react";
import { Modal, ON_A_PHONE, TitleBar } from "./dialog.tsx";
import { moveFocus } from "./keys.ts";

const WIDTH_PX = 256;
const MARGIN_PX = 8;
const BESIDE_OPENER =
  "sm:inset-[var(--top,auto)_auto_var(--bottom,auto)_var(--left)] sm:m-0 sm:w-64 sm:rounded-2xl sm:border sm:border-line sm:backdrop:bg-transparent";

/** On whichever side of its opener has more room. */
function placeBeside(opener: HTMLElement): CSSProperties & Record<`--${string}`, string | undefined> {
  const { top, bottom, left } = opener.getBoundingClientRect();
  const side = top > innerHeight / 2 ? { "--bottom": `${innerHeight - top}px` } : { "--top": `${bottom}px` };
  return { ...side, "--left": `${Math.min(left, innerWidth - WIDTH_PX - MARGIN_PX)}px` };
}

type Props = {
  label: string;
  /** What it acts on, for a phone, where the menu covers that. */
  quote: string;
  opener: HTMLElement;
  error: ReactNode;
  onClose(): void;
  children: ReactNode;
};

export function Menu({ label, quote, opener, error, onClose, children }: Props): ReactNode {
  const [style] = useState(() => placeBeside(opener));
  return (
    <Modal aria-label={label} onClose={onClose} style={style} className={`${ON_A_PHONE} ${BESIDE_OPENER}`}>
      <TitleBar className="border-line border-b sm:hidden" onClose={onClose}>
        <p dir="auto" className="truncate text-muted text-sm">
          {quote}
        </p>
      </TitleBar>
      <div
        role="menu"
        aria-label={label}
        onKeyDown={(event) => moveFocus(event, [...event.currentTarget.querySelectorAll("button")])}
        className="flex flex-col p-2 max-sm:pb-[max(1rem,env(safe-area-inset-bottom))]"
      >
        {children}
      </div>
      {error && <div className="px-5 pb-4">{error}</div>}
    </Modal>
  );
}

type ItemProps = {
  icon: LucideIcon;
  /** Given only to an item that can be on or off. */
  isChecked?: boolean;
  isDangerous?: boolean;
  onClick(): void;
  children: ReactNode;
};

export function MenuItem({ icon: Icon, isChecked, isDangerous, onClick, children }: ItemProps): ReactNode {
  const role = isChecked === undefined ? "menuitem" : "menuitemcheckbox";
  return (
    <button
      type="button"
      data-autofocus
      {...{ role, "aria-checked": isChecked }}
      onClick={onClick}
      className={`flex min-h-12 items-center gap-3 rounded-xl px-4 text-start hover:bg-raised focus-visible:-outline-offset-2 aria-checked:text-accent sm:pointer-fine:min-h-9.5 sm:px-3 sm:text-sm ${isDangerous ? "text-danger" : ""}`}
    >
      <Icon
        size={18}
        fill={isChecked ? "currentColor" : "none"}
        className={`shrink-0 ${isDangerous || isChecked ? "" : "text-muted"}`}
      />
      {children}
    </button>
  );
}
