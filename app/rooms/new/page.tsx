import type { Metadata } from "next";
import { getTranslations } from "next-intl/server";
import type { ReactNode } from "react";
import { NewRoom } from "@/components/rooms/new-room.tsx";
import { careLines } from "@/lib/care/lines.ts";
import { listConversations } from "@/lib/conversation/list.ts";
import { getRuntime } from "@/lib/runtime.ts";
import { Shell } from "../../shell.tsx";
import { admitted } from "../admitted.ts";

export async function generateMetadata(): Promise<Metadata> {
  return { title: (await getTranslations("roomList"))("newRoom") };
}

export default async function NewRoomPage(): Promise<ReactNode> {
  const person = await admitted();
  const chats = await listConversations(await getRuntime(), person);
  return (
    <Shell>
      <NewRoom
        personas={chats.map(({ persona }) => persona)}
        name={person.name}
        lines={careLines(person.country)}
      />
    </Shell>
  );
}
