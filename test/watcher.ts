import { expect, onTestFinished } from "vitest";
import { eventually } from "./world.ts";

/** Gathers the events of a live stream in the background, until it ends or the test does. */
export function watcher(open) {
  const hangUp = new AbortController();
  const events = [];
  const self = {
    events,
    hangUp: () => hangUp.abort(),
    ended: (async () => {
      for await (const event of await open(hangUp.signal)) events.push(event);
    })().catch((error) => {
      if (!hangUp.signal.aborted) throw error;
    }),
    state: () => events.findLast(({ type }) => type === "state")?.state,
    /** What a page would now show: the messages, oldest first, and the reply under way. */
    screen() {
      const { messages = [], unanswered = null } = self.state()?.page ?? {};
      const last = events.findLast(({ type }) => type !== "ping");
      const text = last?.type === "reply" ? last.text : unanswered?.text;
      return {
        texts: messages
          .map((message) => message.text)
          .reverse()
          .slice(1),
        reply: unanswered && (unanswered.failure ?? text),
      };
    },
    shows: (texts, reply = null) =>
      eventually(() => expect(self.state() && self.screen()).toEqual({ texts, reply })),
  };
  onTestFinished(async () => {
    hangUp.abort();
    await self.ended;
  });
  return self;
}

/** The JSON of each server-sent event. */
export async function* eventsOf(response) {
  let rest = "";
  for await (const text of response.body.pipeThrough(new TextDecoderStream())) {
    const events = (rest + text).split("\n\n");
    rest = events.pop();
    for (const event of events) yield JSON.parse(event.replace(/^data: /, ""));
  }
}
