import { getTranslations } from "next-intl/server";
import type { ReactNode } from "react";
import { RoomAvatar } from "@/components/list/room-avatar.tsx";
import { Face } from "@/components/rooms/face.tsx";
import { GroundRules } from "@/components/rooms/ground-rules.tsx";
import { JoinForm } from "@/components/rooms/join-form.tsx";
import type { Person } from "@/lib/accounts/people.ts";
import { findPersona } from "@/lib/persona/store.ts";
import type { InvitationView } from "@/lib/rooms/views.ts";
import { getRuntime } from "@/lib/runtime.ts";
import { TEXT_LINK } from "../../../backdrop.tsx";
import { Frame } from "../../../frame.tsx";

type Props = { invitation: InvitationView; token: string; person: Person };

export async function Invitation({ invitation, token, person }: Props): Promise<ReactNode> {
  const { title, persona, host, members } = invitation;
  const { name } = persona;
  const t = await getTranslations("rooms");
  // A private persona's picture is served only to members.
  const hasPicture = await findPersona((await getRuntime()).db, persona.slug, person.id);
  return (
    <Frame>
      <div className="flex flex-col items-center gap-1 text-center">
        {hasPicture ? (
          <RoomAvatar persona={persona} className="mb-3 size-20" />
        ) : (
          <Face name={name} className="mb-3 size-20 text-3xl text-accent" />
        )}
        <p className="wrap-anywhere text-muted text-sm">{t("invitation.from", { member: host })}</p>
        <h1
          dir="auto"
          tabIndex={-1}
          className="outline-none! wrap-anywhere text-balance font-semibold text-2xl tracking-tight"
        >
          {title}
        </h1>
        <p className="wrap-anywhere text-pretty text-muted text-sm">
          {t("invitation.company", { count: members, name })}
          <span className="block">{persona.isGone ? t("mention.gone", { name }) : persona.tagline}</span>
        </p>
      </div>
      <div className="rounded-2xl bg-canvas p-4">
        <GroundRules name={name} />
      </div>
      <JoinForm token={token} name={person.name} />
      <a href="/chats" className={`-my-3 ${TEXT_LINK}`}>
        {t("invitation.decline")}
      </a>
    </Frame>
  );
}
