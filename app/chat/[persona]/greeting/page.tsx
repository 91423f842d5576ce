import type { Metadata } from "next";
import { redirect } from "next/navigation";
import { getTranslations } from "next-intl/server";
import type { ReactNode } from "react";
import { Shell } from "@/app/shell.tsx";
import { GreetingChoice } from "@/components/studio/greeting-choice.tsx";
import { careLines } from "@/lib/care/lines.ts";
import { describeGreeting } from "@/lib/conversation/greeting.ts";
import { getRuntime } from "@/lib/runtime.ts";
import { visit } from "../visit.ts";

export async function generateMetadata(): Promise<Metadata> {
  return { title: (await getTranslations("studio.greeting"))("title") };
}

export default async function GreetingPage({
  params,
}: PageProps<"/chat/[persona]/greeting">): Promise<ReactNode> {
  const { person, conversation } = await visit(params);
  const { slug, name } = conversation.persona;
  const { greetings, chosen, canChoose } = await describeGreeting(await getRuntime(), person, conversation);
  if (!canChoose) redirect(`/chat/${slug}`);
  return (
    <Shell>
      <GreetingChoice
        persona={{ slug, name }}
        greetings={greetings}
        chosen={chosen}
        lines={careLines(person.country)}
      />
    </Shell>
  );
}
