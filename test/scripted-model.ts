import { once } from "node:events";
import { createServer } from "node:http";
import { json } from "node:stream/consumers";

// Each step is a piece of text, a promise to wait for, or one of the ways in which a server fails.
export const refuse = (status, message = "refused", code = undefined) => ({ status, message, code });
export const busyFor = (seconds) => ({ ...refuse(429), headers: { "retry-after": `${seconds}` } });
export const finish = (reason) => ({ finish: reason });
/** The count of tokens that a provider sends with a reply. */
export const usage = (input, output) => ({
  event: { id: "1", choices: [], usage: { prompt_tokens: input, completion_tokens: output } },
});
export const DROP_CONNECTION = { drop: true };
export const END_WITHOUT_REASON = { end: true };
export const ERROR_EVENT = { event: { error: { message: "overloaded", type: "server_error" } } };
export const HANG = new Promise(() => {});

/** A step that holds the reply until the test opens it. */
export function gate() {
  const { promise, resolve } = Promise.withResolvers();
  return Object.assign(promise, { open: () => resolve(undefined) });
}

export const lastTurn = (request) => request.messages.at(-1).content;
export const notesOf = (request) =>
  lastTurn(request)
    .match(/<notes>.*?<\/notes>/gs)
    .at(-1);
export const wholePrompt = (request) => request.messages.map((message) => message.content).join("\n");

// As Gemma's and Mistral's templates do, so every test also checks the shape of the prompt.
function alternates(messages) {
  const turns = messages[0].role === "system" ? messages.slice(1) : messages;
  return (
    turns.length % 2 === 1 && turns.every(({ role }, index) => role === (index % 2 ? "assistant" : "user"))
  );
}

async function play(steps, response) {
  const send = (data) => {
    if (!response.headersSent) response.writeHead(200, { "content-type": "text/event-stream" });
    return new Promise((resolve) => response.write(`data: ${JSON.stringify(data)}\n\n`, resolve));
  };
  const chunk = (delta, reason = null) =>
    send({ id: "1", choices: [{ index: 0, delta, finish_reason: reason }] });

  for (const step of [...steps, finish("stop")]) {
    if (typeof step === "string") await chunk({ content: step });
    else if (step instanceof Promise) await step;
    else if (step.event) await send(step.event);
    else if (step.drop) return response.socket.end();
    else if (step.end) return response.end();
    else if (step.status) {
      response.writeHead(step.status, { "content-type": "application/json", ...step.headers });
      return response.end(JSON.stringify({ error: { message: step.message, code: step.code } }));
    } else {
      await chunk({}, step.finish);
      return response.end("data: [DONE]\n\n");
    }
  }
}

function answerWhole(answer, response) {
  if (answer.status) return play([answer], response);
  const message = {
    role: "assistant",
    content: typeof answer === "string" ? answer : JSON.stringify(answer),
  };
  response.setHeader("content-type", "application/json");
  response.end(JSON.stringify({ id: "1", choices: [{ index: 0, message, finish_reason: "stop" }] }));
}

/** No facts, and a summary that is the start of what the person said. */
export function findsNothing({ kind, text }) {
  if (kind === "facts") return { facts: [] };
  return { summary: (text.match(/(?<=^(Person|Pessoa): ).*/gm) ?? [text]).join(" ").slice(0, 120) };
}

/** A language model that follows a script, behind the OpenAI protocol on a local port. */
export async function startScriptedModel(port = 0) {
  const queue = [];
  const model = {
    url: "",
    requests: [],
    /** What it says when nothing is queued. */
    usually: (_request) => ["Got it. ", `This is reply ${model.requests.length}.`],
    /** The calls for facts and summaries, which are not among `requests`. */
    reflections: [],
    /** Answers one of those with text, an object to send as JSON, or a refusal. */
    reflects: findsNothing,
    /** Answers the call that asks, after one of those has failed, whether it works at all. */
    probes: () => ({}),
    /** Answers a request for embeddings with vectors, or a refusal. */
    embeds: (_texts) => refuse(404),
    /** Answers a request for its models with their names, or a refusal. */
    lists: (_authorization) => refuse(404),
    /** Queues the steps of one reply. */
    next: (...steps) => queue.push(steps),
    reset() {
      queue.length = 0;
      model.requests.length = 0;
      model.reflections.length = 0;
      model.reflects = findsNothing;
      model.probes = () => ({});
    },
    close() {
      server.closeAllConnections();
      return new Promise((resolve) => server.close(resolve));
    },
  };

  const server = createServer(async (request, response) => {
    if (request.url.endsWith("/v1/models")) {
      const names = model.lists(request.headers.authorization);
      if (!Array.isArray(names)) return play([names], response);
      return response.end(JSON.stringify({ data: names.map((id) => ({ id })) }));
    }
    const body = await json(request);
    if (request.url.endsWith("/embeddings")) {
      const vectors = await model.embeds(body.input);
      if (!Array.isArray(vectors)) return play([vectors], response);
      response.setHeader("content-type", "application/json");
      return response.end(
        JSON.stringify({ data: vectors.map((embedding, index) => ({ index, embedding })) }),
      );
    }
    if (!body.stream && lastTurn(body) === "{}") return answerWhole(await model.probes(), response);
    if (!body.stream) {
      const call = {
        ...body,
        kind: body.messages[0].content.includes('"summary"') ? "summary" : "facts",
        text: lastTurn(body),
      };
      model.reflections.push(call);
      return answerWhole(await model.reflects(call), response);
    }
    const seen = { ...body, authorization: request.headers.authorization, closed: once(response, "close") };
    model.requests.push(seen);
    if (!request.url.endsWith("/v1/chat/completions")) return play([refuse(404)], response);
    if (!alternates(body.messages)) return play([refuse(400, "Conversation roles must alternate")], response);
    await play(queue.shift() ?? model.usually(seen), response);
  }).listen(port, "127.0.0.1");
  // On a busy machine, the server could close an idle connection just as a request was sent on it.
  server.keepAliveTimeout = 0;
  await once(server, "listening");
  model.url = `http://127.0.0.1:${server.address().port}/v1`;
  return model;
}
