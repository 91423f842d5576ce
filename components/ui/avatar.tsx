import type { ReactNode } from "react";
import type { Mood } from "@/lib/persona/moods.ts";
import type { PersonaName } from "./persona.ts";

type Props = { persona: PersonaName; mood?: Mood; className: string };

/** Decorative: her name is always beside it. */
export function Avatar({ mood = "calm", className }: Props): ReactNode {
  return (
    <span data-mood={mood} className={`shrink-0 rounded-full bg-[url(/ana.svg)] bg-cover ${className}`} />
  );
}
