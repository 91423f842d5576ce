import { DoorOpen, Pencil } from "lucide-react";
import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import { RoomAvatar } from "../list/room-avatar.tsx";
import { Button } from "../ui/button.tsx";
import { Dialog } from "../ui/dialog.tsx";
import { Fold } from "../ui/fold.tsx";
import { Form } from "../ui/form.tsx";
import { outcomeOf } from "../ui/request.ts";
import { Section } from "../ui/section.tsx";
import { renameRoom } from "./api.ts";
import { TitleField } from "./fields.tsx";
import { GroundRules } from "./ground-rules.tsx";
import { Leave } from "./leave.tsx";
import { Links } from "./links.tsx";
import { Members } from "./members.tsx";
import { isHosting, useRoom } from "./use-room.ts";

export function AboutRoom(): ReactNode {
  const t = useTranslations();
  const room = useRoom();
  const { title, persona, members } = room;
  const [asking, setAsking] = useState<"rename" | "leave" | null>(null);
  const close = (): void => setAsking(null);
  return (
    <>
      <div className="flex items-center gap-4">
        <RoomAvatar persona={persona} className="size-16" />
        <p
          dir="auto"
          className="wrap-anywhere min-w-0 grow font-semibold text-xl leading-tight tracking-tight"
        >
          {title}
        </p>
        {isHosting(room) && (
          <Button
            look="quiet"
            className="-mr-3"
            aria-label={t("rooms.panel.rename")}
            title={t("rooms.panel.rename")}
            aria-haspopup="dialog"
            onClick={() => setAsking("rename")}
          >
            <Pencil size={18} />
          </Button>
        )}
      </div>
      <Members />
      {isHosting(room) ? (
        <Links />
      ) : (
        <Section
          level={3}
          title={t("rooms.invite.title")}
          hint={t("rooms.invite.askHost", { member: members[0]?.name ?? "" })}
        />
      )}
      <div className="-mx-3 flex flex-col border-line border-t pt-3">
        <Fold summary={t("rooms.rules")} className="px-3 font-medium hover:bg-raised">
          <div className="px-3 pt-2 pb-4">
            <GroundRules name={persona.name} />
          </div>
        </Fold>
        <button
          type="button"
          aria-haspopup="dialog"
          onClick={() => setAsking("leave")}
          className="flex min-h-11 items-center justify-between rounded-2xl px-3 font-medium text-danger hover:bg-raised"
        >
          {t("rooms.leave.label")}
          <DoorOpen size={18} />
        </button>
      </div>
      {asking === "rename" && (
        <Dialog title={t("rooms.panel.rename")} onClose={close}>
          <Form
            action={t("common.save")}
            onSubmit={(fields) => outcomeOf(renameRoom(room.id, fields).then(close))}
          >
            <TitleField initial={title} />
          </Form>
        </Dialog>
      )}
      {asking === "leave" && <Leave onClose={close} />}
    </>
  );
}
