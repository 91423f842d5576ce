import { route } from "@/app/api/http.ts";
import { exportAccount } from "@/lib/privacy/export/export.ts";

export const GET = route(async ({ request, person, runtime }) => {
  const { name, size, body } = await exportAccount(runtime, person);
  // Nobody will read it, and its parts would count as a download under way.
  const isUnwanted = request.method === "HEAD" || request.signal.aborted;
  if (isUnwanted) await body.cancel();
  return new Response(isUnwanted ? null : body, {
    headers: {
      "content-type": "application/zip",
      "content-length": String(size),
      "content-disposition": `attachment; filename="${name}"`,
      "cache-control": "no-store",
    },
  });
});
