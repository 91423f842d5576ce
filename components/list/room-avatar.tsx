import { UsersRound } from "lucide-react";
import type { ReactNode } from "react";
import { Avatar } from "../ui/avatar.tsx";
import type { PersonaName } from "../ui/persona.ts";

/** Her picture with a mark, so that a room is not taken for the private chat with her. */
export function RoomAvatar({ persona, className }: { persona: PersonaName; className: string }): ReactNode {
  return (
    <span className={`relative flex shrink-0 ${className}`}>
      <Avatar persona={persona} className="size-full" />
      <span className="absolute -right-0.5 -bottom-0.5 grid size-2/5 place-items-center rounded-full bg-brand text-white ring-2 ring-surface">
        <UsersRound strokeWidth={2.5} className="size-3/5" />
      </span>
    </span>
  );
}
