import { getAllCountries } from "countries-and-timezones";
import type { ReactNode } from "react";
import { Chat } from "@/components/chat/chat.tsx";
import { careLines } from "@/lib/care/lines.ts";
import { modelHosts } from "@/lib/conversation/choose-model.ts";
import { viewModels } from "@/lib/conversation/health.ts";
import { pageOfMessages } from "@/lib/conversation/history.ts";
import { describeRelationship } from "@/lib/conversation/relationship.ts";
import { getRuntime } from "@/lib/runtime.ts";
import { visit } from "./visit.ts";

const FIRST_PAGE = 50;

export default async function ChatPage({ params }: PageProps<"/chat/[persona]">): Promise<ReactNode> {
  const { person, conversation } = await visit(params);
  const runtime = await getRuntime();
  runtime.activity.inBackground("warming the word index", () => runtime.memory.episodes.index(conversation));

  // Named one by one: the conversation holds its key, and the persona her later manners.
  const { slug, name, tagline } = conversation.persona;
  return (
    <Chat
      key={conversation.id}
      conversationId={conversation.id}
      persona={{ slug, name, tagline: tagline[person.locale] }}
      person={person}
      page={await pageOfMessages(runtime.db, conversation, { limit: FIRST_PAGE })}
      relationship={await describeRelationship(runtime, conversation, person.locale)}
      models={viewModels(runtime)}
      hosts={modelHosts(runtime)}
      lines={careLines(person.country)}
      countries={Object.keys(getAllCountries())}
    />
  );
}
