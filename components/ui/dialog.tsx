import { X } from "lucide-react";
import { useTranslations } from "next-intl";
import { type ComponentProps, type ReactNode, type RefObject, useId, useLayoutEffect, useRef } from "react";
import { Button } from "./button.tsx";
import { swipe } from "./swipe.ts";

export const ON_A_PHONE =
  "z-30 mt-auto mb-[var(--covered,0px)] max-h-[calc(0.88*var(--visible-height,100dvh))] w-full max-w-none overscroll-contain rounded-t-3xl bg-surface text-ink shadow-float outline-hidden backdrop:bg-black/45 motion-safe:animate-rise motion-safe:backdrop:animate-appear sm:motion-safe:animate-appear";
const PLACES = {
  side: "sm:ml-auto sm:h-dvh sm:max-h-none sm:w-96 sm:rounded-none sm:backdrop:bg-black/20",
  middle: "sm:m-auto sm:w-[32rem] sm:rounded-3xl",
};

/** Opens the dialog that is given the ref for as long as it is rendered. Focus then returns to where it was. */
export function useOpenDialog(isModal: boolean): RefObject<HTMLDialogElement | null> {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const element = dialog.current;
    const opener = document.activeElement;
    const surroundings = opener?.parentElement?.closest<HTMLElement>('[tabindex="-1"]');
    if (isModal) element?.showModal();
    else element?.show();
    element?.querySelector<HTMLElement>("[data-autofocus]")?.focus();
    return () => {
      element?.close();
      // The opener goes too when the dialog has deleted what it belongs to.
      queueMicrotask(() => opener?.isConnected || surroundings?.focus({ preventScroll: true }));
    };
  }, [isModal]);
  return dialog;
}

export function Modal({ onClose, ...props }: ComponentProps<"dialog"> & { onClose(): void }): ReactNode {
  const dialog = useOpenDialog(true);
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: Escape closes it too, which is the browser's doing.
    <dialog
      ref={dialog}
      closedby="any"
      // React passes on the closing of a dialog inside this one too.
      onClose={() => dialog.current?.open || onClose()}
      // Safari ignores `closedby`.
      onPointerDown={({ target, currentTarget, clientX, clientY }) => {
        const { left, right, top, bottom } = currentTarget.getBoundingClientRect();
        const isOutside = clientX < left || clientX > right || clientY < top || clientY > bottom;
        currentTarget.dataset.pressedOutside = String(target === currentTarget && isOutside);
      }}
      onClick={({ target, currentTarget }) =>
        target === currentTarget && currentTarget.dataset.pressedOutside === "true" && onClose()
      }
      {...props}
    />
  );
}

type BarProps = { className?: string; onClose(): void; children: ReactNode };

/** The top of a dialog. On a phone it is the handle by which a sheet is pulled down. */
export function TitleBar({ className = "", onClose, children }: BarProps): ReactNode {
  const t = useTranslations("common");
  return (
    <div
      onPointerDown={(event) => swipe(event, "down", onClose, event.currentTarget.closest("dialog"))}
      className={`sticky top-0 z-10 box-content flex min-h-15 shrink-0 touch-none items-center justify-between gap-2 bg-surface pr-3 pl-6 max-sm:pt-1.5 ${className}`}
    >
      <span className="absolute top-2 left-1/2 h-1 w-9 -translate-x-1/2 rounded-full bg-ink/15 sm:hidden" />
      {children}
      <Button look="quiet" aria-label={t("close")} onClick={onClose}>
        <X size={20} />
      </Button>
    </div>
  );
}

type Props = { title: string; place?: keyof typeof PLACES; onClose(): void; children: ReactNode };

/** A bottom sheet on a phone. On a wide screen, a card in the middle or a panel at the side. */
export function Dialog({ title, place = "middle", onClose, children }: Props): ReactNode {
  const titleId = useId();
  return (
    <Modal
      aria-labelledby={titleId}
      onClose={onClose}
      className={`scroll-pt-18 text-start font-normal text-base ${ON_A_PHONE} ${PLACES[place]}`}
    >
      <TitleBar onClose={onClose}>
        <h2 id={titleId} className="font-semibold text-[1.0625rem] leading-tight">
          {title}
        </h2>
      </TitleBar>
      <div
        className={`flex flex-col px-6 pt-1 pb-[max(1.5rem,env(safe-area-inset-bottom))] ${place === "side" ? "gap-6" : "gap-4"}`}
      >
        {children}
      </div>
    </Modal>
  );
}
