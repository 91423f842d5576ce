"use client";

import { BadgeCheck, TriangleAlert } from "lucide-react";
import { useFormatter, useTranslations } from "next-intl";
import { type ReactNode, useRef, useState } from "react";
import { unlockAge } from "@/app/setup/actions.ts";
import type { LockedAccount } from "@/lib/care/age/locks.ts";
import { Button } from "../ui/button.tsx";
import { Card } from "../ui/card.tsx";
import { Field } from "../ui/field.tsx";
import { showToast } from "../ui/toast.tsx";
import { useLive } from "../ui/use-live.ts";
import { useSubmit } from "../ui/use-submit.tsx";

type Props = {
  /** The host of the operator's age check, if there is one. */
  checker: string | null;
  locked: LockedAccount[];
};

/** For the admin: how age is checked, and who is locked out. It holds nothing that anyone said. */
export function AgeCard({ checker, locked }: Props): ReactNode {
  const t = useTranslations("ageAdmin");
  const format = useFormatter();
  const isLive = useLive();
  const { submit, isBusy, error } = useSubmit();
  const [typed, setTyped] = useState("");
  const form = useRef<HTMLFormElement>(null);
  const Icon = checker ? BadgeCheck : TriangleAlert;

  const unlock = (code: string): void =>
    submit(async () => {
      const outcome = await unlockAge(code);
      if (!outcome.ok) return outcome;
      setTyped("");
      showToast(t("unlocked"));
      // The button that had the focus may go with its row.
      form.current?.focus({ preventScroll: true });
      return outcome;
    });

  return (
    <Card title={t("title")} hint={t("hint")}>
      <p className={`flex gap-2.5 rounded-2xl p-3.5 text-sm ${checker ? "bg-wash" : "bg-notice"}`}>
        <Icon size={18} className="mt-px shrink-0" />
        <span className="wrap-anywhere">{checker ? t("checked", { host: checker }) : t("selfDeclared")}</span>
      </p>
      <form
        ref={form}
        tabIndex={-1}
        className="outline-none"
        onSubmit={(event) => {
          event.preventDefault();
          unlock(typed);
        }}
      >
        <Field
          label={t("code")}
          value={typed}
          required
          disabled={!isLive}
          autoComplete="off"
          autoCapitalize="characters"
          spellCheck={false}
          onChange={(event) => setTyped(event.target.value)}
          beside={
            <Button type="submit" look="secondary" className="shrink-0" disabled={isBusy || !isLive}>
              {t("unlock")}
            </Button>
          }
        />
      </form>
      {error}
      {locked.length > 0 && (
        <ul aria-label={t("locked")} className="-mx-4 -mb-4 divide-y divide-line border-line border-t">
          {locked.map(({ id, email, code, at }) => (
            <li key={id} className="flex items-center justify-between gap-3 px-4 py-3 text-sm">
              <p id={`lock-${id}`} className="wrap-anywhere">
                <span className="block font-medium">{email ?? t("guest")}</span>
                <span suppressHydrationWarning className="text-muted text-xs">
                  {`${code} · ${format.dateTime(at, { dateStyle: "short", timeStyle: "short" })}`}
                </span>
              </p>
              <Button
                look="secondary"
                className="shrink-0"
                aria-describedby={`lock-${id}`}
                disabled={isBusy || !isLive}
                onClick={() => unlock(code)}
              >
                {t("unlock")}
              </Button>
            </li>
          ))}
        </ul>
      )}
    </Card>
  );
}
