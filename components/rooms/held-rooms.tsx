"use client";

import { DoorOpen } from "lucide-react";
import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import { ButtonRow, RowList } from "../account/rows.tsx";
import { Card } from "../ui/card.tsx";
import { Confirm } from "../ui/confirm.tsx";
import { deleteFrom } from "./api.ts";
import { depart } from "./depart.ts";

type Held = { id: string; title: string; memberId: string };

async function leave({ id, memberId }: Held): Promise<void> {
  await deleteFrom(id, "members", memberId);
  depart(memberId, location.pathname);
}

/** A way out of each room that works even for someone to whom the chat is closed. */
export function HeldRooms({ rooms }: { rooms: Held[] }): ReactNode {
  const t = useTranslations("rooms.leave");
  const [leaving, setLeaving] = useState<Held | null>(null);
  if (rooms.length === 0) return null;
  return (
    <Card title={t("held")}>
      <RowList>
        {rooms.map((room) => (
          <ButtonRow
            key={room.id}
            icon={DoorOpen}
            isDanger
            aria-haspopup="dialog"
            onClick={() => setLeaving(room)}
          >
            <span className="wrap-anywhere">{t("named", { title: room.title })}</span>
          </ButtonRow>
        ))}
      </RowList>
      {leaving && (
        <Confirm
          title={t("question")}
          quote={leaving.title}
          consequence={`${t("anyRoom")} ${t("private")}`}
          action={t("action")}
          onConfirm={() => leave(leaving)}
          onClose={() => setLeaving(null)}
        />
      )}
    </Card>
  );
}
