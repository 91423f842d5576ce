import { ArrowDown, Ellipsis } from "lucide-react";
import { useFormatter, useTranslations } from "next-intl";
import { Fragment, memo, type ReactNode } from "react";
import type { CareLine } from "@/lib/care/lines.ts";
import { MINUTE } from "@/lib/config/clock.ts";
import { LevelLines } from "../relationship/level-lines.tsx";
import { placeLevels } from "../relationship/place-levels.ts";
import { Button } from "../ui/button.tsx";
import { CareLines } from "../ui/help.tsx";
import { Bubble } from "./bubble.tsx";
import { useChat, useMessenger } from "./context.ts";
import { hasMarks, Marks } from "./marks.tsx";
import { MessageActions } from "./message-actions.tsx";
import { Pending } from "./pending.tsx";
import { useStickToBottom } from "./use-stick-to-bottom.ts";

type Props = { name: string; lines: CareLine[]; showsLevels: boolean };

const GROUP_WITHIN = 5 * MINUTE;

/** With a mouse it shows on hover and on focus. A touch screen has neither, so there it always shows. */
function ActionsButton({ id }: { id: string }): ReactNode {
  const t = useTranslations("message");
  const { store } = useMessenger();
  const isOpen = useChat((state) => state.chosen?.id === id);
  return (
    <Button
      look="quiet"
      aria-label={t("actions")}
      aria-haspopup="menu"
      aria-expanded={isOpen}
      onClick={({ currentTarget }) => store.setState({ chosen: { id, opener: currentTarget } })}
      className="-my-1 pointer-fine:opacity-0 focus-visible:opacity-100 group-hover:opacity-100 aria-expanded:opacity-100"
    >
      <Ellipsis size={16} />
    </Button>
  );
}

const Messages = memo(function Messages({ name, lines, showsLevels }: Props): ReactNode {
  const t = useTranslations();
  const format = useFormatter();
  const messages = useChat((state) => state.messages);
  const days = messages.map(({ at }) => format.dateTime(new Date(at), { dateStyle: "full" }));
  const history = useChat((state) => state.relationship.history);
  const hasOlder = useChat((state) => state.nextCursor !== null);
  const levels = placeLevels(messages, showsLevels ? history : [], hasOlder);

  return messages.map((message, index) => {
    const { id, role, text, at, crisis, speaker, withheld } = message;
    const previous = messages[index - 1];
    const next = messages[index + 1];
    const endsGroup = next?.role !== role || Date.parse(next.at) - Date.parse(at) > GROUP_WITHIN;
    // The server's and the browser's locale data can differ by a space.
    const time = (
      <time dateTime={at} suppressHydrationWarning>
        {format.dateTime(new Date(at), { timeStyle: "short" })}
      </time>
    );
    return (
      <Fragment key={id}>
        {index === 0 && <LevelLines steps={levels.get(-1)} />}
        {days[index] !== days[index - 1] && (
          <p suppressHydrationWarning className="py-3 text-center font-medium text-muted text-xs">
            {days[index]}
          </p>
        )}
        <Bubble
          isMine={role === "user"}
          author={speaker || (role === "user" ? t("chat.you") : name)}
          showsAuthor={Boolean(speaker) && (speaker !== previous?.speaker || days[index] !== days[index - 1])}
          isFaded={withheld}
          action={<ActionsButton id={id} />}
          footer={
            (endsGroup || hasMarks(message)) && (
              <>
                <Marks message={message} />
                {endsGroup && time}
              </>
            )
          }
        >
          {text}
        </Bubble>
        {crisis && (
          <section aria-label={t("care.title")} className="my-2 rounded-2xl border border-accent p-4">
            <h2 className="mb-2 font-semibold">{t("care.title")}</h2>
            <CareLines lines={lines} />
          </section>
        )}
        <LevelLines steps={levels.get(index)} />
      </Fragment>
    );
  });
});

export function Transcript({ name, lines, showsLevels }: Props): ReactNode {
  const t = useTranslations();
  const messenger = useMessenger();
  const hasOlder = useChat((state) => state.nextCursor !== null);
  const olderFailure = useChat((state) => state.olderFailure);
  const { scroller, content, isAway, toBottom } = useStickToBottom(messenger.store);

  return (
    <div className="relative min-h-0 grow">
      {/* A reversed column opens at its end with no script, and keeps its place when older pages load. */}
      <div
        ref={scroller}
        data-testid="scroller"
        className="flex h-full flex-col-reverse overflow-y-auto [overflow-anchor:none]"
      >
        <div ref={content} className="relative flex flex-col gap-1 px-4 py-2">
          {hasOlder && (
            <Button look="quiet" className="self-center" onClick={() => void messenger.loadOlder()}>
              {olderFailure ? `${t(`problems.${olderFailure}`)} ${t("common.retry")}` : t("chat.older")}
            </Button>
          )}
          <div
            role="log"
            tabIndex={-1}
            aria-label={t("chat.transcript", { name })}
            className="flex flex-col gap-1 outline-none"
          >
            <Messages name={name} lines={lines} showsLevels={showsLevels} />
          </div>
          <Pending name={name} />
        </div>
      </div>
      <MessageActions />
      {isAway && (
        <Button
          look="secondary"
          className="absolute bottom-3 left-1/2 -translate-x-1/2 text-sm shadow-md"
          onClick={toBottom}
        >
          <ArrowDown size={16} />
          {t("chat.latest")}
        </Button>
      )}
    </div>
  );
}
