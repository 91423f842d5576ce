import type { ReactNode } from "react";
import { AiLabel } from "../chat/header-bar.tsx";
import type { Said } from "../chat/store.ts";
import { Avatar } from "../ui/avatar.tsx";
import { Face } from "./face.tsx";
import { tintOf } from "./tints.ts";
import { useRoom } from "./use-room.ts";

const LINE = "flex items-center gap-1.5 font-semibold text-sm";
const IN_GUTTER = "absolute top-0 -left-(--gutter) size-8";

/** Who is speaking: their name in the bubble, and their picture beside it. Among people she always has her label. */
export function RoomByline({ speaker }: Said): ReactNode {
  const { persona, members } = useRoom();
  const member = members.find(({ name }) => name === speaker);
  if (member?.isYou) return null;
  if (speaker === null)
    return (
      <div className={`${LINE} text-accent`}>
        <Avatar persona={persona} className={IN_GUTTER} />
        <bdi className="truncate">{persona.name}</bdi>
        <AiLabel />
      </div>
    );
  return (
    <div className={`${LINE} ${tintOf(members, member?.id ?? "")}`}>
      <Face name={speaker} className={IN_GUTTER} />
      <bdi className="truncate">{speaker}</bdi>
    </div>
  );
}
