import type { Metadata } from "next";
import { redirect } from "next/navigation";
import { getTranslations } from "next-intl/server";
import type { ReactNode } from "react";
import { staffPage } from "@/app/staff-frame.tsx";
import { asNotFound } from "@/app/studio/visit.ts";
import { Review } from "@/components/studio/review.tsx";
import { careLines } from "@/lib/care/lines.ts";
import { readAsAuthor } from "@/lib/persona/authoring.ts";
import { asSlug } from "@/lib/persona/store.ts";
import { getRuntime } from "@/lib/runtime.ts";
import { versionOf } from "@/lib/studio/review.ts";

export async function generateMetadata(): Promise<Metadata> {
  return { title: (await getTranslations("staff.nav"))("personas") };
}

export default function ReviewPage({ params }: PageProps<"/admin/personas/[slug]">): Promise<ReactNode> {
  return staffPage("admin", "/admin/personas", async ({ id, locale, country }) => {
    const runtime = await getRuntime();
    const slug = asSlug((await params).slug);
    // Its author may have withdrawn it since the list was drawn.
    const submitted = (await versionOf(runtime.db, slug)) ?? redirect("/admin/personas");
    const { draft } = await readAsAuthor(runtime, { id, locale, isAdmin: true }, slug).catch(asNotFound);
    return <Review slug={slug} draft={draft} {...submitted} lines={careLines(country)} />;
  });
}
