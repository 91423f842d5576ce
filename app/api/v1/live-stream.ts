import type { Call } from "@/app/api/http.ts";
import { mayChat } from "@/lib/accounts/barrier.ts";
import { getPerson } from "@/lib/accounts/people.ts";
import type { Viewer } from "@/lib/conversation/watch.ts";
import type { Locale } from "@/lib/i18n/locale.ts";
import { eventStream } from "./event-stream.ts";

/** The events of a chat or a room, for as long as the person is signed in and may chat. */
export function liveStream(
  { request, person, runtime }: Omit<Call<object>, "params">,
  watch: (viewer: Viewer) => AsyncIterable<{ type: string }>,
): Response {
  const headers = new Headers(request.headers);
  const isSignedIn = async (): Promise<boolean> => (await runtime.auth.identify(headers)) === person.id;
  const identify = async (): Promise<Locale | null> => {
    if (!(await isSignedIn())) return null;
    const current = await getPerson(runtime.db, person.id);
    return mayChat(current, runtime.settings) ? current.locale : null;
  };
  return eventStream(request, async function* (signal) {
    for await (const event of watch({ identify, signal })) {
      // A state has been checked already, but a reply that is under way would go on.
      if (event.type === "reply" && !(await isSignedIn())) return;
      yield event;
    }
  });
}
