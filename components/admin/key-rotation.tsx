"use client";

import { useRouter } from "next/navigation";
import { useFormatter, useTranslations } from "next-intl";
import { type ReactNode, useEffect, useId, useState } from "react";
import { rotateKeys } from "@/app/setup/key-actions.ts";
import type { KeyStatus, Progress } from "@/lib/vault/key-status.ts";
import type { Rotation } from "@/lib/vault/rotate-keys.ts";
import { Button } from "../ui/button.tsx";
import { Card } from "../ui/card.tsx";
import { Dialog } from "../ui/dialog.tsx";
import { showToast } from "../ui/toast.tsx";
import { useLive } from "../ui/use-live.ts";
import { useSubmit } from "../ui/use-submit.tsx";

const REFRESH_EVERY_MS = 2000;

function Ask({ rotation, path, onClose }: { rotation: Rotation; path: string; onClose(): void }): ReactNode {
  const t = useTranslations();
  const { submit, isBusy, error } = useSubmit();
  const start = (): void =>
    submit(async () => {
      const outcome = await rotateKeys(rotation);
      if (outcome.ok) {
        showToast(t("rotation.started"));
        onClose();
      }
      return outcome;
    });

  return (
    <Dialog title={t(`rotation.${rotation}.ask`)} onClose={onClose}>
      <p className="wrap-anywhere text-muted text-sm">{t(`rotation.${rotation}.consequence`, { path })}</p>
      {error}
      <div className="flex justify-end gap-2">
        <Button look="secondary" data-autofocus onClick={onClose}>
          {t("common.cancel")}
        </Button>
        <Button disabled={isBusy} onClick={start}>
          {t("rotation.rotate")}
        </Button>
      </div>
    </Dialog>
  );
}

type RowProps = { title: string; progress: Progress; note?: string; onRotate?(): void };

function Row({ title, progress: { since, due, left }, note, onRotate }: RowProps): ReactNode {
  const t = useTranslations("rotation");
  const format = useFormatter();
  const id = useId();
  const isLive = useLive();
  const day = (at: string): string => format.dateTime(new Date(at), { dateStyle: "long" });
  return (
    <li className="flex items-center justify-between gap-3 p-4 text-sm">
      <div className="flex min-w-0 flex-col gap-0.5">
        <p id={id} className="font-medium">
          {title}
        </p>
        <p className="text-muted">
          {t("since", { day: day(since) })} {due ? t("due", { day: day(due) }) : t("unscheduled")}
        </p>
        <p aria-live="polite" className="mt-1 border-accent border-l-2 pl-2 text-xs empty:hidden">
          {left > 0 ? t("left", { left }) : note}
        </p>
      </div>
      {onRotate && (
        <Button
          look="secondary"
          className="shrink-0"
          aria-describedby={id}
          aria-haspopup="dialog"
          disabled={!isLive}
          onClick={onRotate}
        >
          {t("rotate")}
        </Button>
      )}
    </li>
  );
}

export function KeyRotation({ status: { path, master, users } }: { status: KeyStatus }): ReactNode {
  const t = useTranslations("rotation");
  const router = useRouter();
  const [asking, setAsking] = useState<Rotation | null>(null);
  const isUnderWay = master.waitingFor !== null || master.left + users.left > 0;
  useEffect(() => {
    if (!isUnderWay) return;
    const timer = setInterval(() => router.refresh(), REFRESH_EVERY_MS);
    return () => clearInterval(timer);
  }, [isUnderWay, router]);

  const standing = path ? undefined : t("master.fromSetting");
  return (
    <Card title={t("title")} hint={t("about")}>
      <ul className="-m-4 divide-y divide-line">
        <Row
          title={t("master.title", { label: master.label })}
          progress={master}
          note={master.waitingFor === null ? standing : t("master.waiting", { count: master.waitingFor })}
          onRotate={path ? () => setAsking("master") : undefined}
        />
        <Row
          title={t("users.title", { count: users.count })}
          progress={users}
          onRotate={() => setAsking("users")}
        />
      </ul>
      {asking && <Ask rotation={asking} path={path ?? ""} onClose={() => setAsking(null)} />}
    </Card>
  );
}
