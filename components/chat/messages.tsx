import { Fragment, type ReactNode } from "react";
import type { CareLine } from "@/lib/care/lines.ts";
import { MINUTE } from "@/lib/config/clock.ts";
import type { MessageView } from "@/lib/conversation/views.ts";
import { LevelLines } from "../relationship/level-lines.tsx";
import { placeLevels } from "../relationship/place-levels.ts";
import { useDates } from "../ui/dates.tsx";
import { CrisisCard } from "../ui/help.tsx";
import { useChat } from "./context.ts";
import { Message } from "./message.tsx";
import type { Unsent } from "./store.ts";

const GROUP_WITHIN = 5 * MINUTE;

const isSameBurst = (a: MessageView, b: MessageView): boolean =>
  a.role === b.role &&
  a.speaker === b.speaker &&
  Math.abs(Date.parse(b.at) - Date.parse(a.at)) <= GROUP_WITHIN;

/** The stored messages that are on the page, and after them the unsent ones, which keep their element once stored. */
export function Messages({ lines, showsLevels }: { lines: CareLine[]; showsLevels: boolean }): ReactNode {
  const dates = useDates();
  const { messages, hasOlder, hasNewer } = useChat((state) => state.shown);
  const outbox = useChat((state) => state.outbox);
  const history = useChat((state) => state.relationship?.history);
  const levels = placeLevels(messages, (showsLevels && history) || [], hasOlder);
  if (hasNewer) levels.delete(messages.length - 1);

  const unsent = hasNewer
    ? []
    : outbox.filter(({ message }) => !messages.some(({ id }) => id === message.id));
  const rows: { message: MessageView; status?: Unsent["status"] }[] = [
    ...messages.map((message) => ({ message })),
    ...unsent,
  ];
  const days = rows.map(({ message }) => dates.day(message.at));

  return rows.map(({ message, status }, index) => {
    const previous = rows[index - 1]?.message;
    const startsDay = days[index] !== days[index - 1];
    return (
      <Fragment key={message.id}>
        {index === 0 && <LevelLines steps={levels.get(-1)} />}
        {startsDay && (
          <h2
            suppressHydrationWarning
            className="mt-4 mb-0.5 self-center rounded-full bg-surface px-3 py-1 font-medium text-muted text-xs shadow-soft"
          >
            {dates.dayName(message.at)}
          </h2>
        )}
        <Message
          message={message}
          status={status}
          startsGroup={startsDay || !previous || !isSameBurst(previous, message) || levels.has(index - 1)}
        />
        {message.crisis && <CrisisCard lines={lines} />}
        <LevelLines steps={levels.get(index)} />
      </Fragment>
    );
  });
}
