import type { Metadata } from "next";
import { getTranslations } from "next-intl/server";
import type { ReactNode } from "react";
import { Chat } from "@/components/chat/chat.tsx";
import { LinkButton } from "@/components/ui/button.tsx";
import { careLines } from "@/lib/care/lines.ts";
import { isCapped } from "@/lib/care/usage/usage.ts";
import { viewModels } from "@/lib/conversation/health.ts";
import { viewLive } from "@/lib/conversation/live.ts";
import { findPersona } from "@/lib/persona/store.ts";
import { getRuntime } from "@/lib/runtime.ts";
import { currentPerson } from "../../session.ts";
import { Shell } from "../../shell.tsx";
import { Reworded } from "./reworded.tsx";
import { visit } from "./visit.ts";

type Props = PageProps<"/chat/[persona]">;

/** A screen reader announces a move between pages by their titles. */
export async function generateMetadata({ params }: Props): Promise<Metadata> {
  const person = await currentPerson();
  const persona = person && (await findPersona((await getRuntime()).db, (await params).persona, person.id));
  return persona ? { title: persona.name } : {};
}

export default async function ChatPage({ params }: Props): Promise<ReactNode> {
  const { person, conversation } = await visit(params);
  const runtime = await getRuntime();

  // Named one by one: the conversation holds its key, and the persona her later manners.
  const { slug, name, tagline, alternateGreetings = [] } = conversation.persona;
  const opening = alternateGreetings.length > 0 && (
    <LinkButton look="quiet" href={`/chat/${slug}/greeting`}>
      {(await getTranslations("studio.greeting"))("link")}
    </LinkButton>
  );
  return (
    <Shell>
      <Reworded persona={conversation.persona}>
        <Chat
          key={conversation.id}
          persona={{ slug, name, tagline: tagline[person.locale] }}
          live={await viewLive(runtime, conversation, person.locale)}
          showsProgress={person.showsProgress}
          isGrowing={person.consents.progression}
          isCapped={await isCapped(runtime.db, person, runtime.clock.now())}
          models={viewModels(runtime)}
          lines={careLines(person.country)}
          opening={opening}
        />
      </Reworded>
    </Shell>
  );
}
