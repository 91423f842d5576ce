import { ChevronLeft, ChevronRight } from "lucide-react";
import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import type { MessageInContext } from "@/lib/conversation/views.ts";
import { Button } from "../ui/button.tsx";
import { Dialog } from "../ui/dialog.tsx";
import { Loaded, useLoad } from "../ui/use-load.tsx";
import { Said } from "./said.tsx";
import { ShowInChat } from "./show-in-chat.tsx";

const PASSAGE = "flex flex-col gap-1.5 overflow-hidden rounded-2xl bg-canvas py-3 text-[0.9375rem]";

function Skeleton(): ReactNode {
  return (
    <div className={`px-3 *:h-9 *:rounded-[1.125rem] *:bg-line ${PASSAGE}`}>
      <div className="w-3/5" />
      <div className="w-2/5 self-end" />
      <div className="w-4/5" />
    </div>
  );
}

function Passage({ id }: { id: string }): ReactNode {
  return (
    <Loaded load={useLoad<MessageInContext>(`messages/${id}`)} skeleton={<Skeleton />}>
      {({ before, message, after }) => (
        <>
          <ol className={PASSAGE}>
            {[...before, message, ...after].map((each) => (
              <Said key={each.id} message={each} isSource={each === message} />
            ))}
          </ol>
          <ShowInChat id={id} />
        </>
      )}
    </Loaded>
  );
}

/** The messages that something came from, one at a time, each amid what was said around it. */
export function Sources({ ids, onClose }: { ids: string[]; onClose(): void }): ReactNode {
  const t = useTranslations("sources");
  const [turns, setTurns] = useState(0);
  const id = ids.at(turns % ids.length) ?? "";
  return (
    <Dialog title={t("title")} onClose={onClose}>
      {ids.length > 1 && (
        <div className="flex items-center justify-between text-muted text-sm">
          <Button look="quiet" aria-label={t("previous")} onClick={() => setTurns(turns - 1)}>
            <ChevronLeft size={20} />
          </Button>
          <p aria-live="polite">{t("position", { at: ids.indexOf(id) + 1, count: ids.length })}</p>
          <Button look="quiet" aria-label={t("next")} onClick={() => setTurns(turns + 1)}>
            <ChevronRight size={20} />
          </Button>
        </div>
      )}
      <Passage id={id} />
    </Dialog>
  );
}
