import type { Metadata } from "next";
import { redirect } from "next/navigation";
import { getTranslations } from "next-intl/server";
import type { ReactNode } from "react";
import { mayChat } from "@/lib/accounts/barrier.ts";
import { isLinkOpen, viewInvitation } from "@/lib/rooms/links.ts";
import { getRuntime } from "@/lib/runtime.ts";
import { currentPerson } from "../../../session.ts";
import { Welcome } from "../../../welcome.tsx";
import { Shut } from "../../shut.tsx";
import { Invitation } from "./invitation.tsx";
import { RoomIdea } from "./room-idea.tsx";

export async function generateMetadata(): Promise<Metadata> {
  return { title: (await getTranslations("rooms.invitation"))("title"), robots: { index: false } };
}

/** Opening it joins nobody. It tells nothing of the room before the welcome, and so nothing to a link's preview. */
export default async function JoinRoomPage({ params }: PageProps<"/rooms/join/[token]">): Promise<ReactNode> {
  const { token } = await params;
  const person = await currentPerson();
  const runtime = await getRuntime();
  if (!(await isLinkOpen(runtime.db, token, runtime.clock.now()))) return <Shut why="dead" />;
  if (!person || !mayChat(person, runtime.settings))
    return <Welcome next={`/rooms/join/${token}`} idea={<RoomIdea />} />;

  const invitation = await viewInvitation(runtime, person, token);
  if (invitation.roomId) redirect(`/rooms/${invitation.roomId}`);
  if (invitation.isFull) return <Shut why="full" />;
  return <Invitation invitation={invitation} token={token} person={person} />;
}
