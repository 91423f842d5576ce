import { createUIMessageStream, createUIMessageStreamResponse, type UIMessageStreamWriter } from "ai";
import { asProblem } from "@/app/edge.ts";
import { SECOND } from "@/lib/config/clock.ts";
import type { Sent } from "@/lib/conversation/send.ts";
import type { TurnView } from "@/lib/conversation/views.ts";
import { CATALOGS } from "@/lib/i18n/catalog.ts";
import type { Locale } from "@/lib/i18n/locale.ts";
import type { Reply } from "@/lib/messages/replies.ts";

type Turn = {
  sent: Sent;
  replies: AsyncIterable<Reply>;
  conclude(reply: Reply | undefined): Promise<TurnView>;
  locale: Locale;
};

// Proxies close a connection that stays silent, and a model on a CPU can take minutes to begin.
const KEEP_ALIVE_EVERY = 15 * SECOND;
const TEXT = { id: "text" };

/** Writes the reply's text as it grows, and returns the reply as it ended. */
async function writeText(
  writer: UIMessageStreamWriter,
  replies: AsyncIterable<Reply>,
): Promise<Reply | undefined> {
  let last: Reply | undefined;
  let written = "";
  for await (const reply of replies) {
    if (reply.id !== last?.id) writer.write({ type: "start", messageId: reply.id });
    if (!last) writer.write({ type: "start-step" });
    last = reply;
    // Text is taken back when it turns out to have been reasoning, or a crashed reply starts again.
    if (!reply.text.startsWith(written)) {
      writer.write({ type: "reset-step" });
      written = "";
    }
    if (reply.text === written) continue;
    if (!written) writer.write({ type: "text-start", ...TEXT });
    writer.write({ type: "text-delta", ...TEXT, delta: reply.text.slice(written.length) });
    written = reply.text;
  }
  if (written) writer.write({ type: "text-end", ...TEXT });
  writer.write({ type: "finish-step" });
  return last;
}

/** A turn in the AI SDK's UI message stream. */
export function streamTurn({ sent, replies, conclude, locale }: Turn): Response {
  const stream = createUIMessageStream({
    async execute({ writer }) {
      const keepAlive = setInterval(
        () => writer.write({ type: "data-waiting", data: null, transient: true }),
        KEEP_ALIVE_EVERY,
      );
      try {
        writer.write({ type: "data-accepted", data: sent, transient: true });
        writer.write({
          type: "data-turn",
          data: await conclude(await writeText(writer, replies)),
          transient: true,
        });
        writer.write({ type: "finish", finishReason: "stop" });
      } catch (error) {
        const { code } = await asProblem(error);
        writer.write({ type: "data-problem", data: { code }, transient: true });
        writer.write({ type: "error", errorText: CATALOGS[locale].problems[code] });
      } finally {
        clearInterval(keepAlive);
      }
    },
  });
  // Without no-transform, compression would hold the sentences back.
  return createUIMessageStreamResponse({ stream, headers: { "cache-control": "no-store, no-transform" } });
}
