import { once } from "node:events";
import { createServer } from "node:http";
import { buffer } from "node:stream/consumers";
// Only the library. It is the `lite` command that loads Sentry and reports its use, and nothing here runs that.
import { App, setExperimental } from "@supabase/lite";
import { createConnection } from "@supabase/lite/sqlite";

export const SECRET_KEY = "sb_secret_only_for_tests";

/** The package exports no place for the bytes themselves. */
function inMemory(objects) {
  const describe = (bytes) => ({
    cacheControl: "no-cache",
    contentLength: bytes.length,
    size: bytes.length,
    mimetype: "application/octet-stream",
    eTag: "etag",
  });
  return {
    async uploadObject(_bucket, key, _version, body) {
      objects.set(key, await new Response(body).bytes());
      return describe(objects.get(key));
    },
    getObject: async (_bucket, key) => ({
      metadata: describe(objects.get(key)),
      httpStatusCode: 200,
      body: new Blob([objects.get(key)]),
    }),
    deleteObject: async (_bucket, key) => void objects.delete(key),
    deleteObjects: async (_bucket, keys) => keys.map((key) => objects.delete(key)),
  };
}

/** Supabase's Storage API on a local port. */
export async function startStorageServer() {
  setExperimental("storage", true);
  const objects = new Map();
  const resolver = async (key) =>
    key === SECRET_KEY ? { type: "secret", claims: { role: "service_role" } } : null;
  const app = new App({
    connection: await createConnection({ url: ":memory:" }),
    storage: { enabled: true },
    options: { server: { apiKeys: { resolver } } },
  });
  app._storageAdapter = inMemory(objects);
  await app.ensureSystemSchema();

  const server = createServer(async (request, response) => {
    const { method, headers } = request;
    const body = method === "GET" ? undefined : await buffer(request);
    const answer = await app.fetch(
      new Request(`http://${headers.host}${request.url}`, { method, headers, body }),
    );
    response.writeHead(answer.status, Object.fromEntries(answer.headers)).end(await answer.bytes());
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  return {
    url: `http://127.0.0.1:${server.address().port}`,
    objects,
    close() {
      server.closeAllConnections();
      server.close();
    },
  };
}
