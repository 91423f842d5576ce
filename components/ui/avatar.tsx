"use client";

import { type ReactNode, useState } from "react";
import type { Mood } from "@/lib/persona/moods.ts";
import type { PersonaName } from "./persona.ts";

// The artwork is one strip of squares in the order of MOODS, so a new expression never waits for a download.
const SQUARES: Record<Mood, string> = {
  calm: "object-[0%_0]",
  happy: "object-[calc(100%/6)_0]",
  amused: "object-[calc(200%/6)_0]",
  curious: "object-[50%_0]",
  tender: "object-[calc(400%/6)_0]",
  concerned: "object-[calc(500%/6)_0]",
  guarded: "object-[100%_0]",
};

type Props = { persona: PersonaName; mood?: Mood; className: string };

/** Decorative: her name is always beside it. */
export function Avatar({ persona, mood = "calm", className }: Props): ReactNode {
  // A new expression fades in over the last one.
  const [layers, setLayers] = useState([{ mood, turn: 0 }]);
  const top = layers.at(-1);
  if (top && top.mood !== mood) setLayers([top, { mood, turn: top.turn + 1 }]);
  return (
    <span
      data-mood={mood}
      className={`inline-grid shrink-0 grid-cols-1 grid-rows-1 overflow-hidden rounded-full bg-wash ${className}`}
    >
      {layers.map((layer, depth) => (
        <img
          key={layer.turn}
          src={`/avatars/${persona.slug}.svg`}
          alt=""
          draggable={false}
          className={`col-start-1 row-start-1 size-full object-cover ${SQUARES[layer.mood]} ${depth === 0 ? "" : "motion-safe:animate-appear motion-safe:[animation-duration:450ms]"}`}
        />
      ))}
    </span>
  );
}
