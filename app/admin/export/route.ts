import { route } from "@/app/api/http.ts";
import { requireStaff } from "@/app/staff.ts";
import { recordAudit } from "@/lib/accounts/audit.ts";
import { Problem } from "@/lib/config/problem.ts";
import { csvName, reportCsv } from "@/lib/insights/csv.ts";
import { readFilters, readReport } from "@/lib/insights/read-report.ts";

/** The dashboard's figures, as the same person would see them under the same filters. */
export const GET = route(async ({ request, runtime }) => {
  const { id: actorId, role, locale } = await requireStaff();
  const parsed = await readFilters(runtime, new URL(request.url).searchParams);
  if (!parsed.ok) throw new Problem("invalid_input", { detail: parsed.detail });
  const { filters } = parsed;
  const report = await readReport(runtime, role === "admin" ? "admin" : "analyst", filters);
  await recordAudit(
    runtime.db,
    { actorId, action: "dashboard_downloaded", detail: filters },
    runtime.clock.now(),
  );
  return new Response(reportCsv(report, locale), {
    headers: {
      "content-type": "text/csv; charset=utf-8",
      "content-disposition": `attachment; filename="${csvName(report)}"`,
      "cache-control": "no-store",
    },
  });
});
