"use client";

import { useTranslations } from "next-intl";
import { type ReactNode, useEffect } from "react";
import { Form } from "../ui/form.tsx";
import { useLive } from "../ui/use-live.ts";
import { joinRoom } from "./api.ts";
import { enter } from "./enter.ts";
import { NameField } from "./fields.tsx";

export function JoinForm({ token, name }: { token: string; name: string }): ReactNode {
  const t = useTranslations("rooms.invitation");
  // This may have taken the welcome's place, whose last button is far down the page.
  useEffect(() => {
    document.querySelector("h1")?.focus({ preventScroll: true });
    scrollTo(0, 0);
  }, []);
  return (
    <fieldset disabled={!useLive()} className="min-w-0">
      <Form action={t("join")} onSubmit={(fields) => enter(joinRoom(token, fields))}>
        <NameField initial={name} />
      </Form>
    </fieldset>
  );
}
