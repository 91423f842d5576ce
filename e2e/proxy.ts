import { once } from "node:events";
import { createServer, request } from "node:http";
import { buffer } from "node:stream/consumers";

/** A reverse proxy that holds each response until it has ended. Like nginx, it can be asked not to. */
export async function startBufferingProxy(target) {
  const proxy = { url: "", canBeAsked: true, close };
  const server = createServer((incoming, outgoing) => {
    const { method, headers } = incoming;
    const upstream = request(target + incoming.url, { method, headers }, (response) => {
      outgoing.writeHead(response.statusCode, response.headers);
      if (proxy.canBeAsked && response.headers["x-accel-buffering"] === "no") response.pipe(outgoing);
      else
        buffer(response).then(
          (body) => outgoing.end(body),
          () => outgoing.destroy(),
        );
    });
    upstream.on("error", () => outgoing.destroy());
    outgoing.on("close", () => upstream.destroy());
    incoming.pipe(upstream);
  }).listen(0, "127.0.0.1");
  function close() {
    server.closeAllConnections();
    server.close();
  }
  await once(server, "listening");
  proxy.url = `http://127.0.0.1:${server.address().port}`;
  return proxy;
}
