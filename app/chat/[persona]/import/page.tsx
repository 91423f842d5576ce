import type { ReactNode } from "react";
import { Import } from "@/components/import/import.tsx";
import { careLines } from "@/lib/care/lines.ts";
import { visit } from "../visit.ts";

export default async function ImportPage({
  params,
}: PageProps<"/chat/[persona]/import">): Promise<ReactNode> {
  const { person, conversation } = await visit(params);
  const { slug, name } = conversation.persona;
  return <Import persona={{ slug, name }} consents={person.consents} lines={careLines(person.country)} />;
}
