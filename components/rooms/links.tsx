import { Link2 } from "lucide-react";
import { useTranslations } from "next-intl";
import { type ReactNode, useRef, useState } from "react";
import { DAY } from "@/lib/config/clock.ts";
import { LINK_LASTS, MAX_MEMBERS } from "@/lib/rooms/limits.ts";
import type { LinkView, NewLinkView } from "@/lib/rooms/views.ts";
import { Button } from "../ui/button.tsx";
import { CopyField } from "../ui/copy-field.tsx";
import { useDates } from "../ui/dates.tsx";
import { outcomeOf } from "../ui/request.ts";
import { Section } from "../ui/section.tsx";
import { Loaded, useLoad } from "../ui/use-load.tsx";
import { useSubmit } from "../ui/use-submit.tsx";
import { createLink, deleteFrom } from "./api.ts";
import { useRoom } from "./use-room.ts";

/** The host's invitation links. The server keeps only a link's hash, so it can be copied only when it is made. */
export function Links(): ReactNode {
  const t = useTranslations("rooms.invite");
  const { id, members } = useRoom();
  const dates = useDates();
  const { submit, isBusy, error } = useSubmit();
  // A removal revokes them all.
  const load = useLoad<{ links: LinkView[] }>(`rooms/${id}/links`, members.length);
  const [fresh, setFresh] = useState<NewLinkView | null>(null);
  const maker = useRef<HTMLButtonElement>(null);
  // If the list could not be read again, the link is no less good.
  const isFreshOpen = load.failure !== null || load.data?.links.some((link) => link.id === fresh?.id);

  function change(work: () => Promise<unknown>): void {
    if (!isBusy) submit(() => outcomeOf(work().finally(load.reload)));
  }
  async function revoke(link: LinkView): Promise<void> {
    await deleteFrom(id, "links", link.id);
    if (link.id === fresh?.id) setFresh(null);
    maker.current?.focus();
  }

  const hint = members.length < MAX_MEMBERS ? t("hint", { days: LINK_LASTS / DAY }) : t("full");
  return (
    <Section level={3} title={t("title")} hint={hint}>
      {fresh && isFreshOpen && (
        <div className="mt-1 flex flex-col gap-1.5 rounded-2xl bg-canvas p-3 text-sm">
          <CopyField key={fresh.id} label={t("link")} value={fresh.url} />
          <p className="text-muted text-xs">{t("once")}</p>
        </div>
      )}
      <Loaded load={load} skeleton={null}>
        {({ links }) => (
          <ul aria-label={t("open")} className="empty:hidden">
            {links.map((link) => (
              <li key={link.id} className="flex items-center gap-2.5 text-sm">
                <Link2 size={18} className="shrink-0 text-accent" />
                <span id={link.id} className="grow py-1">
                  {t("until", { day: dates.date(link.expiresAt), time: dates.time(link.expiresAt) })}
                </span>
                <Button
                  look="quiet"
                  className="-mr-2.5"
                  aria-describedby={link.id}
                  onClick={() => change(() => revoke(link))}
                >
                  <span className="font-medium text-danger">{t("revoke")}</span>
                </Button>
              </li>
            ))}
          </ul>
        )}
      </Loaded>
      {error}
      <Button
        ref={maker}
        look={load.data?.links.length ? "secondary" : "primary"}
        className="mt-1"
        aria-disabled={isBusy}
        onClick={() => change(() => createLink(id).then(setFresh))}
      >
        {t(load.data?.links.length ? "another" : "make")}
      </Button>
    </Section>
  );
}
