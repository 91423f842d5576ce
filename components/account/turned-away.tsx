import type { ReactNode } from "react";

type Props = { icon: ReactNode; children: ReactNode };

/** Takes the place of the welcome's form, for someone who cannot come in. */
export function TurnedAway({ icon, children }: Props): ReactNode {
  return (
    <div className="flex flex-col items-center gap-4 py-2 text-center">
      <span className="grid size-14 place-items-center rounded-full bg-wash text-accent">{icon}</span>
      <p className="text-pretty">{children}</p>
    </div>
  );
}
