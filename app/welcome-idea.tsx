import { BookOpenText, type LucideIcon, Sparkles, Sprout } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Avatar } from "@/components/ui/avatar.tsx";
import type { PersonaName } from "@/components/ui/persona.ts";

const LINES = [
  ["memory", BookOpenText],
  ["trust", Sprout],
  ["ai", Sparkles],
] as const;

type Props = {
  picture: ReactNode;
  title: string;
  tagline: string;
  lines: { icon: LucideIcon; lead: string; more: string }[];
};

export function Idea({ picture, title, tagline, lines }: Props): ReactNode {
  return (
    <div className="flex flex-col gap-6 px-2 lg:gap-10">
      <div className="flex items-center gap-5 lg:gap-7">
        {picture}
        <div className="flex min-w-0 flex-col gap-1 lg:gap-2">
          <h1 className="font-bold text-3xl tracking-tight lg:text-5xl">{title}</h1>
          <p className="text-pretty text-muted lg:text-lg">{tagline}</p>
        </div>
      </div>
      <ul className="flex flex-col gap-4 lg:gap-6">
        {lines.map(({ icon: Icon, lead, more }) => (
          <li key={lead} className="flex items-start gap-3.5 lg:gap-4">
            <span className="grid size-10 shrink-0 place-items-center rounded-xl bg-surface text-accent shadow-soft lg:size-12 lg:rounded-2xl">
              <Icon className="size-5 lg:size-6" />
            </span>
            <p className="text-pretty text-muted text-sm lg:text-base">
              <strong className="block font-semibold text-base text-ink leading-snug lg:text-lg">
                {lead}
              </strong>{" "}
              {more}
            </p>
          </li>
        ))}
      </ul>
    </div>
  );
}

/** Who she is, and the idea in three lines. */
export function WelcomeIdea({ persona, tagline }: { persona: PersonaName; tagline: string }): ReactNode {
  const t = useTranslations("welcome");
  const { name } = persona;
  const picture = (
    <Avatar persona={persona} mood="happy" className="size-24 shadow-float ring-4 ring-surface lg:size-40" />
  );
  const lines = LINES.map(([line, icon]) => ({
    icon,
    lead: t(`idea.${line}.lead`, { name }),
    more: t(`idea.${line}.more`),
  }));
  return <Idea picture={picture} title={t("title", { name })} tagline={tagline} lines={lines} />;
}
