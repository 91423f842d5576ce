import { once } from "node:events";
import { createServer } from "node:http";
import { json } from "node:stream/consumers";

/** An operator's age check on a local port. A visit to its page passes whoever it is for, and sends them back. */
export async function startAgeProvider() {
  const passed = new Set();
  const provider = {
    asked: [],
    /** Set it to answer with something else: a body, an HTTP status, or "drop". */
    answer: undefined,
    close() {
      server.closeAllConnections();
      return new Promise((resolve) => server.close(resolve));
    },
  };
  const server = createServer(async (request, response) => {
    if (request.method === "GET") {
      const asked = provider.asked.find(({ subject }) => request.url === `/page/${subject}`);
      if (asked) passed.add(asked.subject);
      return response.writeHead(asked ? 303 : 404, { location: asked?.returnUrl ?? "" }).end();
    }
    const body = await json(request);
    provider.asked.push({ ...body, authorization: request.headers.authorization });
    const usual = passed.has(body.subject)
      ? { status: "passed" }
      : { status: "pending", url: `${url}/page/${body.subject}` };
    const answer = provider.answer ?? usual;
    if (answer === "drop") response.socket.destroy();
    else if (typeof answer === "number") response.writeHead(answer).end('{"status": "passed"}');
    else response.end(JSON.stringify(answer));
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  const url = `http://127.0.0.1:${server.address().port}`;
  provider.env = { PERTO_AGE_CHECK_URL: `${url}/check`, PERTO_AGE_CHECK_SECRET: "between-us" };
  return provider;
}
