import type { LanguageModelV4Prompt, LanguageModelV4StreamPart } from "@ai-sdk/provider";
import { type LanguageModelMiddleware, wrapLanguageModel } from "ai";
import type { ChatModels } from "../../lib/models/chat-models.ts";

/** One call to the model. `draft` is what it wrote before any filter, as far as it was let go on. */
export type Call = { instructions: string; notes: string; draft: string };

function readPrompt(prompt: LanguageModelV4Prompt): Omit<Call, "draft"> {
  const instructions = prompt.flatMap((message) => (message.role === "system" ? message.content : []));
  const notes = prompt
    .flatMap((message) => (message.role === "user" ? message.content : []))
    .flatMap((part) => (part.type === "text" && part.text.match(/<notes>.*?<\/notes>/gs)) || []);
  return { instructions: instructions.join("\n"), notes: notes.join("\n") };
}

/** From now on, each call for a reply is added to the list that this returns. The calls are not changed. */
export function recordCalls(chat: ChatModels): Call[] {
  const calls: Call[] = [];
  const middleware: LanguageModelMiddleware = {
    async wrapStream({ doStream, params }) {
      const call = { ...readPrompt(params.prompt), draft: "" };
      calls.push(call);
      const result = await doStream();
      const tap = new TransformStream<LanguageModelV4StreamPart, LanguageModelV4StreamPart>({
        transform(part, controller) {
          if (part.type === "text-delta") call.draft += part.delta;
          controller.enqueue(part);
        },
      });
      return { ...result, stream: result.stream.pipeThrough(tap) };
    },
  };
  const chain = chat.chain.bind(chat);
  chat.chain = async () =>
    (await chain()).map((each) => ({ ...each, model: wrapLanguageModel({ model: each.model, middleware }) }));
  return calls;
}
