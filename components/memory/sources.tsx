import { ChevronLeft, ChevronRight } from "lucide-react";
import { useFormatter, useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import type { MessageInContext, MessageView } from "@/lib/conversation/views.ts";
import { Bubble } from "../chat/bubble.tsx";
import { hasMarks, Marks } from "../chat/marks.tsx";
import { Button } from "../ui/button.tsx";
import { Dialog } from "../ui/dialog.tsx";
import { usePersona } from "../ui/persona.ts";
import { Loaded, useLoad } from "../ui/use-load.tsx";

function Said({ message, isSource }: { message: MessageView; isSource: boolean }): ReactNode {
  const t = useTranslations();
  const format = useFormatter();
  const { name } = usePersona();
  const { role, speaker, text, at } = message;
  const footer = (
    <>
      <Marks message={message} />
      {isSource && (
        <time dateTime={at}>{format.dateTime(new Date(at), { dateStyle: "long", timeStyle: "short" })}</time>
      )}
    </>
  );
  return (
    <li aria-current={isSource} className={isSource ? "-mx-3 rounded-2xl bg-accent/10 px-3 pt-3 pb-1" : ""}>
      <Bubble
        isMine={role === "user"}
        author={speaker || (role === "user" ? t("chat.you") : name)}
        showsAuthor={Boolean(speaker)}
        footer={(isSource || hasMarks(message)) && footer}
      >
        {text}
      </Bubble>
    </li>
  );
}

function Passage({ id }: { id: string }): ReactNode {
  return (
    <Loaded load={useLoad<MessageInContext>(`messages/${id}`)}>
      {({ before, message, after }) => (
        <ol className="flex flex-col gap-1.5 text-sm">
          {[...before, message, ...after].map((each) => (
            <Said key={each.id} message={each} isSource={each === message} />
          ))}
        </ol>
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
