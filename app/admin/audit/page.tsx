import { ScrollText } from "lucide-react";
import type { Metadata } from "next";
import { getTranslations } from "next-intl/server";
import type { ReactNode } from "react";
import { z } from "zod";
import { AuditEntries } from "@/components/admin/audit-entries.tsx";
import { Choice, Filters } from "@/components/admin/filters.tsx";
import { PageTitle } from "@/components/admin/page-title.tsx";
import { Pager } from "@/components/admin/pager.tsx";
import { Field } from "@/components/ui/field.tsx";
import { Empty } from "@/components/ui/section.tsx";
import { AUDIT_TOPICS, type AuditTopic } from "@/lib/accounts/audit.ts";
import { listQuerySchema, MAX_SEARCH_LENGTH, readQuery } from "@/lib/accounts/list-query.ts";
import { listAudit } from "@/lib/accounts/read-audit.ts";
import { getRuntime } from "@/lib/runtime.ts";
import { staffPage } from "../../staff-frame.tsx";

const PATH = "/admin/audit";
const TOPICS = Object.keys(AUDIT_TOPICS) as AuditTopic[];

const day = z.iso.date().startsWith("2");
const querySchema = listQuerySchema.extend({
  topic: z.enum(TOPICS).optional(),
  from: day.optional(),
  to: day.optional(),
});

export async function generateMetadata(): Promise<Metadata> {
  return { title: (await getTranslations("staff.nav"))("audit") };
}

export default function AuditPage({ searchParams }: PageProps<"/admin/audit">): Promise<ReactNode> {
  return staffPage("admin", PATH, async ({ timeZone }) => {
    const t = await getTranslations("staff");
    const { query, ignored } = readQuery(querySchema, await searchParams);
    const { q, topic, from, to } = query;
    const { items, ...place } = await listAudit((await getRuntime()).db, query, timeZone);
    return (
      <>
        <PageTitle title={t("nav.audit")}>{t("audit.about", { timeZone })}</PageTitle>
        <Filters path={PATH} isSet={Boolean(q || topic || from || to)} ignored={ignored}>
          <Field
            label={t("filters.person")}
            type="search"
            name="q"
            defaultValue={q}
            maxLength={MAX_SEARCH_LENGTH}
          />
          <Choice
            label={t("filters.show")}
            name="topic"
            value={topic ?? ""}
            options={[
              ["", t("audit.everything")],
              ...TOPICS.map((each): [string, string] => [each, t(`audit.topics.${each}`)]),
            ]}
          />
          <div className="flex min-w-0 grow gap-3">
            <Field label={t("filters.from")} type="date" name="from" defaultValue={from} />
            <Field label={t("filters.to")} type="date" name="to" defaultValue={to} />
          </div>
        </Filters>
        {items.length > 0 ? (
          <AuditEntries entries={items} />
        ) : (
          <Empty icon={ScrollText}>{t("audit.nothing")}</Empty>
        )}
        <Pager path={PATH} query={query} place={place} total={t("audit.total", { count: place.total })} />
      </>
    );
  });
}
