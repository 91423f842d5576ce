import { Brain, ChevronRight, FileUp, type LucideIcon, Settings2 } from "lucide-react";
import Link from "next/link";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { ToneChoice } from "../relationship/tone.tsx";
import { Avatar } from "../ui/avatar.tsx";
import { useDates } from "../ui/dates.tsx";
import { usePersona } from "../ui/persona.ts";
import { useRelationship } from "./context.ts";

type RowProps = { href: string; icon: LucideIcon; children: ReactNode };

function Row({ href, icon: Icon, children }: RowProps): ReactNode {
  return (
    <li>
      <Link
        href={href}
        prefetch={false}
        className="flex min-h-13 items-center gap-3 rounded-2xl px-3 text-[0.9375rem] hover:bg-raised"
      >
        <span className="grid size-8 shrink-0 place-items-center rounded-[0.625rem] bg-wash text-accent">
          <Icon size={17} />
        </span>
        <span className="grow">{children}</span>
        <ChevronRight size={18} className="shrink-0 text-muted" />
      </Link>
    </li>
  );
}

type Props = { tagline: string; showsProgress: boolean; isGrowing: boolean };

/** Only what anyone may know of her. The rest she tells herself. */
export function Profile({ tagline, showsProgress, isGrowing }: Props): ReactNode {
  const t = useTranslations();
  const persona = usePersona();
  const dates = useDates();
  const { mood, history } = useRelationship();
  const { name, slug } = persona;
  return (
    <>
      <div className="flex flex-col items-center gap-1 text-center">
        <Avatar persona={persona} mood={mood} className="mb-3 size-32 shadow-float" />
        <p className="font-semibold text-2xl tracking-tight">{name}</p>
        <p className="text-muted text-sm">{tagline}</p>
        <p className="mt-2 flex flex-wrap justify-center gap-1.5 text-xs">
          <span className="rounded-full bg-wash px-3 py-1.5 font-medium text-accent">
            {t(`profile.moods.${mood}`)}
          </span>
          {history[0] && (
            <span className="rounded-full bg-raised px-3 py-1.5 text-muted">
              {t("profile.since", { day: dates.date(history[0].at) })}
            </span>
          )}
        </p>
      </div>
      <p className="rounded-2xl bg-canvas p-4 text-muted text-sm">{t("profile.ai", { name })}</p>
      <ul className="-mx-3 -my-2">
        <Row href={`/chat/${slug}/memory`} icon={Brain}>
          {t("profile.memory", { name })}
        </Row>
        <Row href={`/chat/${slug}/import`} icon={FileUp}>
          {t("profile.import")}
        </Row>
        <Row href="/settings" icon={Settings2}>
          {t("list.settings")}
        </Row>
      </ul>
      <ToneChoice showsProgress={showsProgress} isGrowing={isGrowing} />
    </>
  );
}
