import { ArrowDown, Download, Flag } from "lucide-react";
import type { Metadata } from "next";
import { getTranslations } from "next-intl/server";
import type { ReactNode } from "react";
import { Flags } from "@/components/admin/flags.tsx";
import { PageTitle } from "@/components/admin/page-title.tsx";
import { Referrals } from "@/components/admin/referrals.tsx";
import { addressOf } from "@/components/dashboard/address.ts";
import { Coverage } from "@/components/dashboard/coverage.tsx";
import { Engagement } from "@/components/dashboard/engagement.tsx";
import { FilterBar } from "@/components/dashboard/filter-bar.tsx";
import { PrivacyNote } from "@/components/dashboard/privacy-note.tsx";
import { Service } from "@/components/dashboard/service.tsx";
import { Tiles } from "@/components/dashboard/tiles.tsx";
import { Trust } from "@/components/dashboard/trust.tsx";
import { Wellbeing } from "@/components/dashboard/wellbeing.tsx";
import { DownloadButton } from "@/components/ui/button.tsx";
import { recordAudit } from "@/lib/accounts/audit.ts";
import type { Person } from "@/lib/accounts/people.ts";
import type { Filters } from "@/lib/insights/filters.ts";
import { readFilters, readReport } from "@/lib/insights/read-report.ts";
import { allPersonas } from "@/lib/persona/store.ts";
import { listFlags } from "@/lib/progression/flags.ts";
import { getRuntime } from "@/lib/runtime.ts";
import { staffPage } from "../staff-frame.tsx";

type Query = Record<string, string | string[] | undefined>;

export async function generateMetadata(): Promise<Metadata> {
  return { title: (await getTranslations("dashboard"))("title") };
}

/** So that a mistake in one field leaves the others as they were typed. */
function asTyped({ from, to, persona }: Query): Filters {
  const first = (value: Query[string]): string => [value].flat()[0] ?? "";
  return { from: first(from), to: first(to), persona: first(persona) || null };
}

async function dashboard(person: Person, query: Query): Promise<ReactNode> {
  const runtime = await getRuntime();
  const { db } = runtime;
  const now = runtime.clock.now();
  const t = await getTranslations("dashboard");
  const title = <PageTitle title={t("title")}>{t("about")}</PageTitle>;
  const personas = (await allPersonas(db)).map(({ slug, name }) => ({ slug, name }));
  const parsed = await readFilters(runtime, query);
  if (!parsed.ok) {
    const filters = asTyped(query);
    const persona = personas.find(({ slug }) => slug === filters.persona)?.slug ?? null;
    return (
      <>
        {title}
        <FilterBar filters={{ ...filters, persona }} personas={personas} now={now} problem={parsed} />
      </>
    );
  }

  const { filters } = parsed;
  const isAdmin = person.role === "admin";
  await recordAudit(db, { actorId: person.id, action: "dashboard_viewed" }, now);
  const report = await readReport(runtime, isAdmin ? "admin" : "analyst", filters);
  const flags = isAdmin ? await listFlags(db) : null;
  return (
    <>
      <div className="flex items-start justify-between gap-4">
        {title}
        <DownloadButton href={addressOf("/admin/export", filters)} className="shrink-0 text-sm">
          <Download size={18} />
          <span className="max-sm:sr-only">{t("download")}</span> CSV
        </DownloadButton>
      </div>
      <FilterBar filters={filters} personas={personas} now={now} />
      <Coverage report={report} />
      <Tiles report={report} />
      {flags && flags.length > 0 && (
        <a
          href="#flags"
          className="-mt-2 flex min-h-11 items-center gap-2.5 rounded-2xl bg-notice px-4 text-sm underline-offset-2 hover:underline"
        >
          <Flag size={16} />
          <span className="grow">{t("toReview", { count: flags.length })}</span>
          <ArrowDown size={16} />
        </a>
      )}
      <Trust report={report} />
      <Engagement report={report} />
      <Wellbeing report={report} />
      <Service report={report} />
      {flags && (
        <div
          id="flags"
          className="scroll-mt-12 mt-3 grid grid-cols-1 items-start gap-x-4 gap-y-6 lg:grid-cols-[2fr_1fr]"
        >
          <Flags flags={flags} now={now.getTime()} />
          {report.yearlyReferrals && <Referrals years={report.yearlyReferrals} />}
        </div>
      )}
      <PrivacyNote report={report} />
    </>
  );
}

export default async function DashboardPage({
  searchParams,
}: {
  searchParams: Promise<Query>;
}): Promise<ReactNode> {
  return staffPage("analyst", "/admin", async (person) => dashboard(person, await searchParams));
}
