import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { RelationshipView } from "@/lib/conversation/views.ts";
import { usePersona } from "../ui/persona.ts";

/** In words, and with a bar that fades out where another would have a mark to reach. */
function Settling({ share }: { share: number }): ReactNode {
  const t = useTranslations("relationship.settling");
  return (
    <>
      <div aria-hidden className="mt-1 h-1.5 rounded-full bg-linear-to-r from-line from-60% to-transparent">
        <div
          className="h-full rounded-full bg-linear-to-r from-accent to-accent/25 motion-safe:transition-[width] motion-safe:duration-700"
          style={{ width: `${8 + 82 * share}%` }}
        />
      </div>
      <p className="text-muted text-sm">
        {t(share < 1 / 3 ? "new" : share < 2 / 3 ? "settling" : "settled")}
      </p>
    </>
  );
}

type Props = { relationship: RelationshipView; isGrowing: boolean };

/** Where things stand: the stage, and either how it is coming along or why it is standing still. */
export function Stage({ relationship, isGrowing }: Props): ReactNode {
  const t = useTranslations("relationship.notes");
  const { name } = usePersona();
  const { stage, levelReached, levels, guarded, paused, progress } = relationship;
  const isTop = levelReached >= levels;
  const applies = { guarded, paused: paused && isGrowing, off: !isGrowing && !isTop, top: isTop && !guarded };
  const notes = (["guarded", "paused", "off", "top"] as const).filter((note) => applies[note]);
  return (
    <div role="status" className="flex flex-col gap-2 rounded-2xl bg-canvas bg-glow p-5">
      <h3 className="wrap-anywhere font-semibold text-2xl tracking-tight">{stage}</h3>
      {notes.length === 0 && <Settling share={progress} />}
      {notes.map((note) => (
        <p key={note} className="text-muted text-sm">
          {t(note, { name })}
        </p>
      ))}
    </div>
  );
}
