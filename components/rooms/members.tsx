import { UserRoundMinus } from "lucide-react";
import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import { MAX_MEMBERS } from "@/lib/rooms/limits.ts";
import type { MemberView } from "@/lib/rooms/views.ts";
import { AiLabel } from "../chat/header-bar.tsx";
import { Avatar } from "../ui/avatar.tsx";
import { Button } from "../ui/button.tsx";
import { Confirm } from "../ui/confirm.tsx";
import { Details, Section } from "../ui/section.tsx";
import { deleteFrom } from "./api.ts";
import { Face } from "./face.tsx";
import { tintOf } from "./tints.ts";
import { isHosting, useRoom } from "./use-room.ts";

const ROW = "flex min-h-13 items-center gap-3";

export function Members(): ReactNode {
  const t = useTranslations("rooms");
  const room = useRoom();
  const { persona, members } = room;
  const [removing, setRemoving] = useState<MemberView | null>(null);
  return (
    <Section
      level={3}
      title={t("panel.members")}
      hint={t("panel.seats", { count: members.length, limit: MAX_MEMBERS })}
    >
      <ul tabIndex={-1} className="outline-none">
        <li className={ROW}>
          <Avatar persona={persona} className="size-10" />
          <div className="min-w-0">
            <p className="flex items-center gap-1.5 font-medium">
              <bdi className="truncate">{persona.name}</bdi>
              <AiLabel />
            </p>
            <Details parts={[persona.isGone ? t("panel.gone") : persona.tagline]} />
          </div>
        </li>
        {members.map((member) => (
          <li key={member.id} className={ROW}>
            <Face name={member.name} className={`size-10 ${tintOf(members, member.id)}`} />
            <p className="min-w-0 grow">
              <bdi className="block truncate font-medium">{member.name}</bdi>
              <Details parts={[member.isYou && t("panel.you"), member.isHost && t("panel.host")]} />
            </p>
            {isHosting(room) && !member.isYou && (
              <Button
                look="quiet"
                className="-mr-3"
                aria-label={t("remove.label", { member: member.name })}
                title={t("remove.action")}
                aria-haspopup="dialog"
                onClick={() => setRemoving(member)}
              >
                <UserRoundMinus size={18} />
              </Button>
            )}
          </li>
        ))}
      </ul>
      {removing && (
        <Confirm
          title={t("remove.question")}
          quote={removing.name}
          consequence={t("remove.consequence", { name: persona.name })}
          action={t("remove.action")}
          onConfirm={() => deleteFrom(room.id, "members", removing.id)}
          onClose={() => setRemoving(null)}
        />
      )}
    </Section>
  );
}
