"use client";

import { useRouter } from "next/navigation";
import { useLocale, useTranslations } from "next-intl";
import { type ReactNode, useMemo, useState } from "react";
import { approvePersona, turnPersonaDown } from "@/app/admin/personas/actions.ts";
import type { CareLine } from "@/lib/care/lines.ts";
import type { Draft } from "@/lib/persona/draft.ts";
import type { Standing } from "@/lib/studio/review.ts";
import { findWarnings } from "@/lib/studio/warnings.ts";
import { Button } from "../ui/button.tsx";
import { unwrap } from "../ui/request.ts";
import { Section } from "../ui/section.tsx";
import { Tabs } from "../ui/tabs.tsx";
import { Preview } from "./preview.tsx";
import { Reading } from "./reading.tsx";
import { useWork } from "./use-work.tsx";
import { WarningList } from "./warning-list.tsx";

type Props = { slug: string; draft: Draft; version: string; standing: Standing; lines: CareLine[] };

/** An admin reads all of a persona, tries it, and decides. */
export function Review({ slug, draft, version, standing, lines }: Props): ReactNode {
  const t = useTranslations("studio");
  const router = useRouter();
  const locale = useLocale();
  const [tab, setTab] = useState("read");
  const { run, isBusy, failure } = useWork();
  const warnings = useMemo(() => findWarnings(draft), [draft]);
  return (
    <div className="mx-auto flex w-full max-w-3xl flex-col gap-6">
      <div className="flex flex-wrap items-center gap-4">
        <img
          src={`/avatars/${slug}.svg`}
          alt={t("review.picture")}
          className="w-24 shrink-0 rounded-2xl bg-wash"
        />
        <div className="min-w-0 grow basis-40">
          <h1 className="wrap-anywhere font-semibold text-2xl tracking-tight">{draft.definition.name}</h1>
          <p role="status" className="text-muted text-sm">
            {t(`review.standings.${standing}`)}
          </p>
        </div>
        <div className="flex gap-2 text-sm">
          <Button
            look="secondary"
            disabled={isBusy}
            onClick={() =>
              run(() => unwrap(turnPersonaDown(slug)).then(() => router.push("/admin/personas")))
            }
          >
            {t(standing === "offered" ? "review.decline" : "review.unpublish")}
          </Button>
          {standing !== "published" && (
            <Button disabled={isBusy} onClick={() => run(() => unwrap(approvePersona(slug, version)))}>
              {t(standing === "offered" ? "review.publish" : "review.approve")}
            </Button>
          )}
        </div>
      </div>
      {failure}
      <p className="text-muted text-sm">{t("review.effect")}</p>
      <Tabs
        label={t("tabs.label")}
        tabs={[
          ["read", t("review.read")],
          ["preview", t("tabs.preview")],
        ]}
        current={tab}
        onChange={setTab}
      >
        <div hidden={tab !== "read"} className="flex flex-col gap-6">
          {warnings.length > 0 && (
            <Section title={t("checks.title")}>
              <WarningList warnings={warnings} draft={draft} language={locale} />
            </Section>
          )}
          <Reading draft={draft} />
        </div>
        <div hidden={tab !== "preview"}>
          <Preview slug={slug} draft={draft} lines={lines} />
        </div>
      </Tabs>
    </div>
  );
}
