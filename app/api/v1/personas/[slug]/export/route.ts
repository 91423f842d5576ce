import { parseQuery, route } from "@/app/api/http.ts";
import { exportCard } from "@/lib/persona/cards/export-card.ts";
import { requireEditor } from "../../editor.ts";
import { exportQuery } from "../../schemas.ts";

export const GET = route<{ slug: string }>(async ({ request, params, runtime }) => {
  const editor = await requireEditor();
  const { name, type, body } = await exportCard(
    runtime,
    editor,
    params.slug,
    parseQuery(request, exportQuery),
  );
  return new Response(Buffer.from(body), {
    headers: {
      "content-type": type,
      "content-disposition": `attachment; filename="${name}"`,
      "cache-control": "no-store",
    },
  });
});
