import type { Metadata } from "next";
import { getTranslations } from "next-intl/server";
import type { ReactNode } from "react";
import { Shell } from "@/app/shell.tsx";
import { Import } from "@/components/import/import.tsx";
import { careLines } from "@/lib/care/lines.ts";
import { Reworded } from "../reworded.tsx";
import { visit } from "../visit.ts";

export async function generateMetadata(): Promise<Metadata> {
  return { title: (await getTranslations("import"))("link") };
}

export default async function ImportPage({
  params,
}: PageProps<"/chat/[persona]/import">): Promise<ReactNode> {
  const { person, conversation } = await visit(params);
  const { slug, name } = conversation.persona;
  return (
    <Shell>
      <Reworded persona={conversation.persona}>
        <Import persona={{ slug, name }} consents={person.consents} lines={careLines(person.country)} />
      </Reworded>
    </Shell>
  );
}
