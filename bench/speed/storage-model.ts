import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { json } from "node:stream/consumers";
import { splitPassages } from "../../lib/i18n/sentences.ts";

/** `reply` is what she says next. */
export type ScriptedModel = { url: string; reply: string; close(): void };

type Call = { stream?: boolean; messages: { content: string }[] };

// It finds a fact in one of every so many readings, on top of those that the rules find.
const READINGS_A_FACT = 4;
const FACT_CHARACTERS = 80;
const SUMMARY_CHARACTERS = 300;

/** A chat server whose facts and summaries are the user's own words, at the length that a model writes them. */
export async function startScriptedModel(): Promise<ScriptedModel> {
  let readings = 0;
  function reflectOn(text: string): object {
    const theirLines = text.match(/(?<=^Person: ).*/gm);
    if (theirLines) return { summary: splitPassages(theirLines.join(" "), SUMMARY_CHARACTERS)[0] };
    const said = /^Messages:\n1\. (?:\(answering ".*?"\) )?(.*)/m.exec(text)?.[1] ?? "";
    const fact = { message: 1, text: splitPassages(said, FACT_CHARACTERS)[0], category: "other" };
    return { facts: ++readings % READINGS_A_FACT === 0 && fact.text ? [fact] : [] };
  }

  const server = createServer({ keepAliveTimeout: 0 }, async (request, response) => {
    const { stream, messages } = (await json(request)) as Call;
    const content = stream ? model.reply : JSON.stringify(reflectOn(messages.at(-1)?.content ?? ""));
    const choice = {
      index: 0,
      [stream ? "delta" : "message"]: { role: "assistant", content },
      finish_reason: "stop",
    };
    const body = JSON.stringify({ id: "scripted", choices: [choice] });
    response.setHeader("content-type", stream ? "text/event-stream" : "application/json");
    response.end(stream ? `data: ${body}\n\ndata: [DONE]\n\n` : body);
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}/v1`;
  const model: ScriptedModel = { url, reply: "", close: () => server.close().closeAllConnections() };
  return model;
}
