import { json, route, wantsStream } from "@/app/api/http.ts";
import { liveStream } from "@/app/api/v1/live-stream.ts";
import { conversationOf } from "@/app/session.ts";
import { viewLive } from "@/lib/conversation/live.ts";
import { warmRecall } from "@/lib/conversation/warm-recall.ts";
import { watchLive } from "@/lib/conversation/watch.ts";

export const GET = route<{ persona: string }>(async (call) => {
  const { request, params, person, runtime } = call;
  const conversation = await conversationOf(person, params.persona);
  if (!wantsStream(request)) return json(await viewLive(runtime, conversation, person.locale));

  // Here and not on the page, so that the page and its scripts have already been served.
  warmRecall(runtime, conversation);
  return liveStream(call, (viewer) => watchLive(runtime, conversation, viewer));
});
