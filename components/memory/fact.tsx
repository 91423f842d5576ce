import { Eraser, MessageSquareText, Pencil, Pin, PinOff } from "lucide-react";
import { useLocale, useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import { changeFact, forgetFact } from "@/app/chat/[persona]/memory/actions.ts";
import { MAX_FACT_CHARACTERS } from "@/lib/config/limits.ts";
import type { FactView } from "@/lib/conversation/memory-views.ts";
import { Button } from "../ui/button.tsx";
import { Confirm } from "../ui/confirm.tsx";
import { Fold } from "../ui/fold.tsx";
import { usePersona } from "../ui/persona.ts";
import { outcomeOf } from "../ui/request.ts";
import { Chips, Details, Rows } from "../ui/section.tsx";
import { TextDialog } from "../ui/text-dialog.tsx";
import { useSubmit } from "../ui/use-submit.tsx";
import { useKeeper } from "./keeper.ts";
import { shownTags } from "./shown-tags.ts";
import { Sources } from "./sources.tsx";
import { useFactDetails } from "./use-fact-details.ts";

function Fact({ fact }: { fact: FactView }): ReactNode {
  const { id, category, text, tags, pinned, until, messageIds } = fact;
  const t = useTranslations("facts");
  const locale = useLocale();
  const { name } = usePersona();
  const { change } = useKeeper();
  const detailsOf = useFactDetails();
  const { submit, isBusy, error } = useSubmit();
  const [dialog, setDialog] = useState<"sources" | "edit" | "forget" | null>(null);
  const close = (): void => setDialog(null);
  const isInsight = category === "insight";

  function togglePin(): void {
    const news = pinned ? undefined : t("nowPinned");
    if (!isBusy) submit(() => outcomeOf(change(changeFact, { id, pinned: !pinned }, news)));
  }
  const summary = (
    <span className="flex flex-col gap-0.5">
      <span className="flex items-center gap-2">
        <span dir="auto" className={`wrap-anywhere ${until ? "text-muted" : ""}`}>
          {text}
        </span>
        {pinned && (
          <Pin
            size={14}
            role="img"
            aria-label={t("pinned")}
            fill="currentColor"
            className="shrink-0 text-accent"
          />
        )}
      </span>
      <Details parts={detailsOf(fact)} />
    </span>
  );

  return (
    <li>
      <Fold summary={summary} className="px-4 py-3">
        <div className="flex flex-col gap-1 px-4 pb-2">
          {!isInsight && tags.length > 0 && <Chips label={t("tags")} items={shownTags(tags, locale)} />}
          <div className="-mx-2.5 flex flex-wrap">
            {messageIds.length > 0 && (
              <Button
                look="quiet"
                className="max-sm:basis-full max-sm:justify-start sm:mr-auto"
                onClick={() => setDialog("sources")}
              >
                <MessageSquareText size={16} />
                {t("sources", { count: messageIds.length })}
              </Button>
            )}
            {!isInsight && !until && (
              <>
                <Button look="quiet" onClick={togglePin}>
                  {pinned ? <PinOff size={16} /> : <Pin size={16} />}
                  {t(pinned ? "unpin" : "pin")}
                </Button>
                <Button look="quiet" onClick={() => setDialog("edit")}>
                  <Pencil size={16} />
                  {t("edit")}
                </Button>
              </>
            )}
            <Button look="quiet" onClick={() => setDialog("forget")}>
              <Eraser size={16} />
              {t("forget")}
            </Button>
          </div>
          {error}
        </div>
      </Fold>
      {dialog === "sources" && <Sources ids={messageIds} onClose={close} />}
      {dialog === "edit" && (
        <TextDialog
          title={t("editTitle")}
          hint={t("editHint")}
          initial={text}
          limit={MAX_FACT_CHARACTERS}
          count={({ length }) => length}
          onSave={(typed) => change(changeFact, { id, text: typed }, t("saved"))}
          onClose={close}
        />
      )}
      {dialog === "forget" && (
        <Confirm
          title={t("forgetTitle")}
          quote={text}
          consequence={t(isInsight ? "forgetInsight" : "forgetHint", { name })}
          action={t("forget")}
          onConfirm={() => change(forgetFact, { id }, t("forgotten"))}
          onClose={close}
        />
      )}
    </li>
  );
}

export function FactRows({ facts }: { facts: FactView[] }): ReactNode {
  return (
    <Rows>
      {facts.map((fact) => (
        <Fact key={fact.id} fact={fact} />
      ))}
    </Rows>
  );
}
