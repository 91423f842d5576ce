import { type KeyboardEvent, type ReactNode, useId, useSyncExternalStore } from "react";
import { Dialog, TitleBar, useOpenDialog } from "./dialog.tsx";

const WIDE = "(min-width: 80rem)";

function onWidthChange(notify: () => void): () => void {
  const query = matchMedia(WIDE);
  query.addEventListener("change", notify);
  return () => query.removeEventListener("change", notify);
}

export function useHasRoomForPanel(): boolean {
  return useSyncExternalStore(
    onWidthChange,
    () => matchMedia(WIDE).matches,
    () => false,
  );
}

type Props = { title: string; onClose(): void; children: ReactNode };

function Docked({ title, onClose, children }: Props): ReactNode {
  const dialog = useOpenDialog(false);
  const titleId = useId();
  function onKeyDown({ key, target, nativeEvent }: KeyboardEvent): void {
    const isOwn = target instanceof Element && target.closest("dialog") === dialog.current;
    if (key === "Escape" && isOwn && !nativeEvent.isComposing) onClose();
  }
  return (
    <dialog
      ref={dialog}
      aria-labelledby={titleId}
      onKeyDown={onKeyDown}
      className="static h-full w-90 shrink-0 scroll-pt-18 overflow-y-auto border-line border-l bg-surface text-ink outline-hidden motion-safe:animate-appear"
    >
      <TitleBar className="border-line border-b" onClose={onClose}>
        <h2 id={titleId} className="font-semibold text-[1.0625rem] leading-tight">
          {title}
        </h2>
      </TitleBar>
      <div className="flex flex-col gap-6 p-6 pt-5">{children}</div>
    </dialog>
  );
}

/** Beside the chat where there is room, so that one can go on talking. Else over it: on a phone, a bottom sheet. */
export function SidePanel(props: Props): ReactNode {
  return useHasRoomForPanel() ? <Docked {...props} /> : <Dialog place="side" {...props} />;
}
