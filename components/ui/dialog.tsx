import { X } from "lucide-react";
import { useTranslations } from "next-intl";
import { type ComponentProps, type ReactNode, useId, useLayoutEffect, useRef } from "react";
import { Button } from "./button.tsx";

export const ON_A_PHONE =
  "mt-auto max-h-[88dvh] w-full max-w-none rounded-t-3xl bg-surface text-ink backdrop:bg-black/40";
const PLACES = {
  side: "sm:ml-auto sm:h-dvh sm:max-h-none sm:w-96 sm:rounded-none sm:shadow-2xl sm:backdrop:bg-transparent",
  middle: "sm:m-auto sm:w-[32rem] sm:rounded-3xl sm:shadow-2xl",
};

/** Open for as long as it is rendered. Focus then returns to where it was. */
export function Modal({ onClose, ...props }: ComponentProps<"dialog"> & { onClose(): void }): ReactNode {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const element = dialog.current;
    const opener = document.activeElement;
    const surroundings = opener?.parentElement?.closest<HTMLElement>('[tabindex="-1"]');
    element?.showModal();
    element?.querySelector<HTMLElement>("[data-autofocus]")?.focus();
    return () => {
      element?.close();
      // The opener goes too when the dialog has deleted what it belongs to.
      queueMicrotask(() => opener?.isConnected || surroundings?.focus({ preventScroll: true }));
    };
  }, []);
  // React passes on the closing of a dialog inside this one too.
  return <dialog ref={dialog} closedby="any" onClose={() => dialog.current?.open || onClose()} {...props} />;
}

type Props = { title: string; place?: keyof typeof PLACES; onClose(): void; children: ReactNode };

/** A bottom sheet on a phone. On a wide screen, a card in the middle or a panel at the side. */
export function Dialog({ title, place = "middle", onClose, children }: Props): ReactNode {
  const t = useTranslations("common");
  const titleId = useId();
  return (
    <Modal
      aria-labelledby={titleId}
      onClose={onClose}
      className={`text-start font-normal text-base ${ON_A_PHONE} ${PLACES[place]}`}
    >
      <div className="flex items-center justify-between py-2 pr-3 pl-6">
        <h2 id={titleId} className="font-semibold text-lg">
          {title}
        </h2>
        <Button look="quiet" aria-label={t("close")} onClick={onClose}>
          <X size={20} />
        </Button>
      </div>
      <div className={`flex flex-col px-6 ${place === "side" ? "gap-6 pb-8" : "gap-4 pb-6"}`}>{children}</div>
    </Modal>
  );
}
