import type { ReactNode } from "react";
import { Memory } from "@/components/memory/memory.tsx";
import { careLines } from "@/lib/care/lines.ts";
import { visit } from "../visit.ts";

export default async function MemoryPage({
  params,
}: PageProps<"/chat/[persona]/memory">): Promise<ReactNode> {
  const { person, conversation } = await visit(params);
  const { slug, name } = conversation.persona;
  return <Memory persona={{ slug, name }} consents={person.consents} lines={careLines(person.country)} />;
}
