import { json, route, wantsStream } from "@/app/api/http.ts";
import { conversationOf } from "@/app/session.ts";
import { mayChat } from "@/lib/accounts/barrier.ts";
import { getPerson } from "@/lib/accounts/people.ts";
import { viewLive } from "@/lib/conversation/live.ts";
import { warmRecall } from "@/lib/conversation/warm-recall.ts";
import { watchLive } from "@/lib/conversation/watch.ts";
import type { Locale } from "@/lib/i18n/locale.ts";
import { eventStream } from "./event-stream.ts";

export const GET = route<{ persona: string }>(async ({ request, params, person, runtime }) => {
  const conversation = await conversationOf(person, params.persona);
  if (!wantsStream(request)) return json(await viewLive(runtime, conversation, person.locale));

  // Here and not on the page, so that the page and its scripts have already been served.
  warmRecall(runtime, conversation);
  const headers = new Headers(request.headers);
  const isSignedIn = async (): Promise<boolean> => (await runtime.auth.identify(headers)) === person.id;
  const identify = async (): Promise<Locale | null> => {
    if (!(await isSignedIn())) return null;
    const current = await getPerson(runtime.db, person.id);
    return mayChat(current, runtime.settings) ? current.locale : null;
  };
  return eventStream(request, async function* (signal) {
    for await (const event of watchLive(runtime, conversation, { identify, signal })) {
      // A state has been checked already, but a reply that is under way would go on.
      if (event.type === "reply" && !(await isSignedIn())) return;
      yield event;
    }
  });
});
