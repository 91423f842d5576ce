import { CalendarDays, CopyCheck, FileDown } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Avatar } from "../ui/avatar.tsx";
import type { PersonaName } from "../ui/persona.ts";
import { Badge, PANEL } from "../ui/section.tsx";

const POINTS = [
  ["how", FileDown],
  ["keeps", CalendarDays],
  ["twice", CopyCheck],
] as const;

/** What importing does, and where to get the file. */
export function Guide({ persona }: { persona: PersonaName }): ReactNode {
  const t = useTranslations("import");
  return (
    <div className={`overflow-hidden ${PANEL}`}>
      <div className="flex items-center gap-4 bg-glow p-4">
        <Avatar persona={persona} className="size-14" />
        <p className="font-medium leading-snug">{t("about", { name: persona.name })}</p>
      </div>
      <ul className="flex flex-col gap-3 border-line border-t p-4 text-sm">
        {POINTS.map(([point, icon]) => (
          <li key={point} className="flex items-center gap-3">
            <Badge icon={icon} />
            {t(point)}
          </li>
        ))}
      </ul>
    </div>
  );
}
