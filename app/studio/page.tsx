import type { Metadata } from "next";
import { getTranslations } from "next-intl/server";
import type { ReactNode } from "react";
import { Studio } from "@/components/studio/studio.tsx";
import { careLines } from "@/lib/care/lines.ts";
import { listPersonas } from "@/lib/persona/authoring.ts";
import { getRuntime } from "@/lib/runtime.ts";
import { Shell } from "../shell.tsx";
import { visitStudio } from "./visit.ts";

export async function generateMetadata(): Promise<Metadata> {
  return { title: (await getTranslations("studio"))("title") };
}

export default async function StudioPage(): Promise<ReactNode> {
  const { person, editor } = await visitStudio();
  const personas = await listPersonas(await getRuntime(), editor);
  return (
    <Shell>
      <Studio personas={personas.filter(({ isMine }) => isMine)} lines={careLines(person.country)} />
    </Shell>
  );
}
