import type { Metadata } from "next";
import { getTranslations } from "next-intl/server";
import type { ReactNode } from "react";
import { Editor } from "@/components/studio/editor.tsx";
import { careLines } from "@/lib/care/lines.ts";
import { readAsAuthor } from "@/lib/persona/authoring.ts";
import { blankDraft } from "@/lib/persona/draft.ts";
import { getRuntime } from "@/lib/runtime.ts";
import { languagesOf } from "@/lib/studio/languages.ts";
import { asNotFound, visitStudio } from "../visit.ts";

export async function generateMetadata(): Promise<Metadata> {
  return { title: (await getTranslations("studio"))("title") };
}

export default async function EditorPage({ params }: PageProps<"/studio/[slug]">): Promise<ReactNode> {
  const { person, editor } = await visitStudio();
  const runtime = await getRuntime();
  const view = await readAsAuthor(runtime, editor, (await params).slug).catch(asNotFound);
  return (
    <Editor
      key={view.slug}
      view={view}
      languages={languagesOf(view.draft, blankDraft(""), person.locale)}
      signals={[...runtime.analysers].flatMap(([name, { effect }]) => (effect === "earns" ? name : []))}
      lines={careLines(person.country)}
    />
  );
}
