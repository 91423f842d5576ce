import { ChevronRight, Drama } from "lucide-react";
import type { Metadata } from "next";
import Link from "next/link";
import { getTranslations } from "next-intl/server";
import type { ReactNode } from "react";
import { PageTitle } from "@/components/admin/page-title.tsx";
import { Who } from "@/components/admin/who.tsx";
import { Avatar } from "@/components/ui/avatar.tsx";
import { Empty, Rows, Section } from "@/components/ui/section.tsx";
import { getRuntime } from "@/lib/runtime.ts";
import { listSubmissions } from "@/lib/studio/review.ts";
import { staffPage } from "../../staff-frame.tsx";

export async function generateMetadata(): Promise<Metadata> {
  return { title: (await getTranslations("staff.nav"))("personas") };
}

export default function PersonasPage(): Promise<ReactNode> {
  return staffPage("admin", "/admin/personas", async ({ locale }) => {
    const t = await getTranslations();
    const groups = Map.groupBy(await listSubmissions((await getRuntime()).db), ({ standing }) => standing);
    return (
      <>
        <PageTitle title={t("staff.nav.personas")}>{t("studio.review.about")}</PageTitle>
        {groups.size === 0 && <Empty icon={Drama}>{t("studio.review.none")}</Empty>}
        {(["offered", "changed", "published"] as const)
          .filter((standing) => groups.has(standing))
          .map((standing) => (
            <Section key={standing} title={t(`studio.review.standings.${standing}`)}>
              <Rows>
                {groups.get(standing)?.map(({ slug, name, tagline, author }) => (
                  <li key={slug}>
                    <Link
                      href={`/admin/personas/${slug}`}
                      prefetch={false}
                      className="flex items-center gap-3 px-4 py-3 hover:bg-raised focus-visible:-outline-offset-2"
                    >
                      <Avatar persona={{ slug, name }} className="size-12" />
                      <span className="min-w-0 grow text-sm">
                        <bdi className="block truncate font-semibold text-base">{name}</bdi>
                        <bdi className="block truncate text-muted">{tagline[locale]}</bdi>
                        <span className="block truncate">
                          <Who person={author} />
                        </span>
                      </span>
                      <ChevronRight size={18} className="shrink-0 text-muted" />
                    </Link>
                  </li>
                ))}
              </Rows>
            </Section>
          ))}
      </>
    );
  });
}
