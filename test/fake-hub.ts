import { once } from "node:events";
import { createReadStream, statSync } from "node:fs";
import { createServer } from "node:http";

/** A model hub on a local port. It serves `file` as any GGUF model, or refuses everything when there is none. */
export async function startFakeHub(file = undefined) {
  const hub = {
    url: "",
    paths: [],
    bytesSent: 0,
    /** Downloads stall after this many bytes, until `release` is called. */
    stallAfter: Number.POSITIVE_INFINITY,
    release() {
      hub.stallAfter = Number.POSITIVE_INFINITY;
      released.resolve();
    },
    close() {
      server.closeAllConnections();
      server.close();
    },
  };
  const released = Promise.withResolvers();

  const server = createServer(async (request, response) => {
    hub.paths.push(request.url);
    if (!file || !/manifests|\.gguf/.test(request.url)) return response.writeHead(403).end();
    const { size } = statSync(file);
    if (request.url.includes("/manifests/"))
      return response.end(JSON.stringify({ ggufFile: { rfilename: "model-Q4_K_M.gguf", size } }));

    const range = /bytes=(\d+)-(\d*)/.exec(request.headers.range ?? "");
    const [start, end] = [Number(range?.[1] ?? 0), Math.min(Number(range?.[2] || size), size - 1)];
    response.writeHead(range ? 206 : 200, {
      "accept-ranges": "bytes",
      "content-length": end - start + 1,
      ...(range && { "content-range": `bytes ${start}-${end}/${size}` }),
    });
    if (request.method === "HEAD") return response.end();
    for await (const chunk of createReadStream(file, { start, end })) {
      if (hub.bytesSent >= hub.stallAfter) await released.promise;
      if (response.destroyed) return;
      hub.bytesSent += chunk.length;
      await new Promise((resolve) => response.write(chunk, resolve));
    }
    response.end();
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  hub.url = `http://127.0.0.1:${server.address().port}`;
  return hub;
}
