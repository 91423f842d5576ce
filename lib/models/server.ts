import "./blank-address.ts";
import { createOpenAI, type OpenAIProvider } from "@ai-sdk/openai";
import type { EmbeddingModelV4, LanguageModelV4, LanguageModelV4CallOptions } from "@ai-sdk/provider";
import { APICallError, wrapLanguageModel } from "ai";
import type { ServerModel } from "../config/model-settings.ts";
import { heedingRetryAfter } from "./retry-after.ts";

type Call = LanguageModelV4CallOptions;

function foldSystemMessage(call: Call): Call {
  const [system, first, ...rest] = call.prompt;
  if (system?.role !== "system" || first?.role !== "user") return call;
  const text = [system.content, ...first.content.map((part) => (part.type === "text" ? part.text : ""))].join(
    "\n\n",
  );
  return { ...call, prompt: [{ role: "user", content: [{ type: "text", text }] }, ...rest] };
}

/** Mistral has refused the field that asks for a count of tokens. The SDK always sends it, so the fetch takes it out. */
const REFUSES_USAGE = { complaint: /stream.?options|include.?usage/i, avoid: (call: Call): Call => call };

/** What some servers refuse, recognised by their complaint, and the same request without it. */
const QUIRKS = [
  REFUSES_USAGE,
  { complaint: /temperature/i, avoid: (call: Call): Call => ({ ...call, temperature: undefined }) },
  { complaint: /system (role|message|instruction)|developer instruction/i, avoid: foldSystemMessage },
  // The prompt asks for JSON too.
  {
    complaint: /response.?format|json.?(schema|mode)|structured/i,
    avoid: (call: Call): Call => ({ ...call, responseFormat: undefined }),
  },
];

const fetchWithoutUsage: typeof fetch = (url, init) => {
  if (typeof init?.body !== "string") return fetch(url, init);
  const { stream_options: _, ...body } = JSON.parse(init.body);
  return fetch(url, { ...init, body: JSON.stringify(body) });
};

function provider(server: ServerModel, send: typeof fetch = fetch): OpenAIProvider {
  // The SDK insists on a key, and would otherwise send this server the one in OPENAI_API_KEY.
  return createOpenAI({
    baseURL: server.baseUrl,
    apiKey: server.apiKey ?? "none",
    fetch: heedingRetryAfter(send),
  });
}

/** Speaks `/chat/completions`, the one API that every compatible server has, and learns the server's quirks. */
export function serverChatModel(server: ServerModel): LanguageModelV4 {
  const learned = new Set<(typeof QUIRKS)[number]>();
  async function learning<T>(params: Call, send: (call: Call) => PromiseLike<T>): Promise<T> {
    for (;;) {
      const applied = [...learned];
      try {
        return await send(applied.reduce((call, quirk) => quirk.avoid(call), params));
      } catch (error) {
        const refused = APICallError.isInstance(error) && [400, 422].includes(error.statusCode ?? 0);
        const complaint = refused ? (error.responseBody ?? "") : "";
        const quirk = QUIRKS.find((each) => !applied.includes(each) && each.complaint.test(complaint));
        if (!quirk) throw error;
        learned.add(quirk);
      }
    }
  }
  const fetchAsLearned: typeof fetch = (url, init) =>
    learned.has(REFUSES_USAGE) ? fetchWithoutUsage(url, init) : fetch(url, init);
  return wrapLanguageModel({
    model: provider(server, fetchAsLearned).chat(server.model),
    middleware: {
      wrapStream: ({ model, params }) => learning(params, (call) => model.doStream(call)),
      wrapGenerate: ({ model, params }) => learning(params, (call) => model.doGenerate(call)),
    },
  });
}

export function serverEmbeddingModel(server: ServerModel): EmbeddingModelV4 {
  return provider(server).embedding(server.model);
}
