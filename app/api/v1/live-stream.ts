import type { Call } from "@/app/api/http.ts";
import { mayChat } from "@/lib/accounts/barrier.ts";
import type { Viewer } from "@/lib/conversation/watch.ts";
import type { Locale } from "@/lib/i18n/locale.ts";
import { eventStream } from "./event-stream.ts";

/** The events of a chat or a room, for as long as the person is signed in and may chat. */
export function liveStream(
  { request, person, runtime }: Omit<Call<object>, "params">,
  watch: (viewer: Viewer) => AsyncIterable<{ type: string }>,
): Response {
  const headers = new Headers(request.headers);
  let checked: { stamp: string; locale: Locale | null } | undefined;
  // The stamp comes first, so that a change in between leaves the check looking stale and never fresh.
  const identify = async (): Promise<Locale | null> => {
    const stamp = await runtime.lookout.accessStamps.ask(person.id);
    if (stamp === undefined) return null;
    if (checked?.stamp !== stamp) {
      const current = await runtime.auth.person(headers);
      const isAllowed = current?.id === person.id && mayChat(current, runtime.settings);
      checked = { stamp, locale: isAllowed ? current.locale : null };
    }
    return checked.locale;
  };
  return eventStream(request, async function* (signal) {
    for await (const event of watch({ identify, signal })) {
      // A state has been checked already, but a reply that is under way would go on.
      if (event.type === "reply" && !(await identify())) return;
      yield event;
    }
  });
}
