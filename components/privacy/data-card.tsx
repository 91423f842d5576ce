"use client";

import { Download, Eraser, Trash2, Upload } from "lucide-react";
import { useRouter } from "next/navigation";
import { useLocale, useTranslations } from "next-intl";
import { type ReactNode, useRef, useState } from "react";
import { setVisitorLocale } from "@/app/actions.ts";
import { eraseMyAccount, eraseMyRelationship } from "@/app/privacy/actions.ts";
import type { Holdings } from "@/lib/privacy/holdings.ts";
import { callAuth } from "../account/auth-client.ts";
import { ButtonRow, RowList } from "../account/rows.tsx";
import { dropConversationEverywhere, leaveEverywhere } from "../account/sign-out.ts";
import { Card } from "../ui/card.tsx";
import { failureOf, Refused, unwrap } from "../ui/request.ts";
import { useSubmit } from "../ui/use-submit.tsx";
import { EraseDialog } from "./erase-dialog.tsx";
import { downloadExport, uploadExport } from "./transfer.ts";

type Persona = Holdings["personas"][number];

async function eraseAccount(locale: string): Promise<void> {
  // The profile is about to go, and the last page should still be in their language.
  await setVisitorLocale(locale);
  await unwrap(eraseMyAccount());
  // The session is gone already, and this only takes its cookie away.
  await callAuth("sign-out").catch(() => null);
  leaveEverywhere("/privacy?erased");
}

export function DataCard({ personas, isLastAdmin, canImport }: Holdings & { canImport: boolean }): ReactNode {
  const t = useTranslations("yourData");
  const locale = useLocale();
  const router = useRouter();
  const picker = useRef<HTMLInputElement>(null);
  const { submit, isBusy, error } = useSubmit();
  const [news, setNews] = useState("");
  const [erasing, setErasing] = useState<Persona | "account" | null>(null);
  const close = (): void => setErasing(null);

  /** `work` gives the words for what it did. */
  function run(meanwhile: string, work: () => Promise<string>): void {
    if (isBusy) return;
    setNews(meanwhile);
    submit(async () => {
      try {
        setNews(await work());
        return { ok: true };
      } catch (failure) {
        setNews("");
        return {
          ok: false,
          code: failureOf(failure),
          detail: failure instanceof Refused ? failure.detail : undefined,
        };
      }
    });
  }

  async function importFile(file: File): Promise<string> {
    const { relationships, unknownPersonas, levelsKept } = await uploadExport(file);
    router.refresh();
    return [
      ...relationships.map(({ name, messages }) => t("imported", { name, count: messages })),
      t("importedSettings"),
      unknownPersonas.length > 0 ? t("unknown", { personas: unknownPersonas.join(", ") }) : "",
      levelsKept ? "" : t("levelsRefused"),
    ].join(" ");
  }

  async function eraseChat({ slug, name }: Persona): Promise<void> {
    const conversationId = await unwrap(eraseMyRelationship(slug));
    if (conversationId) dropConversationEverywhere(conversationId);
    close();
    run("", async () => t("erasedChat", { name }));
  }

  return (
    <Card title={t("title")} hint={t("hint")}>
      <RowList>
        <ButtonRow
          icon={Download}
          aria-disabled={isBusy}
          onClick={() => run(t("exporting"), () => downloadExport().then(() => t("exported")))}
        >
          {t("export")}
        </ButtonRow>
        {canImport && (
          <ButtonRow icon={Upload} aria-disabled={isBusy} onClick={() => isBusy || picker.current?.click()}>
            {t("import")}
          </ButtonRow>
        )}
        <p
          role="status"
          className="wrap-anywhere not-empty:bg-wash not-empty:px-4 not-empty:py-3 text-sm empty:border-0"
        >
          {news}
        </p>
        {error}
        {personas.map((persona) => (
          <ButtonRow
            key={persona.slug}
            icon={Eraser}
            isDanger
            aria-haspopup="dialog"
            onClick={() => setErasing(persona)}
          >
            {t("eraseChat", { name: persona.name })}
          </ButtonRow>
        ))}
        <ButtonRow icon={Trash2} isDanger aria-haspopup="dialog" onClick={() => setErasing("account")}>
          {t("eraseAccount")}
        </ButtonRow>
      </RowList>
      <input
        ref={picker}
        type="file"
        accept=".zip,application/zip"
        hidden
        onChange={({ target }) => {
          const file = target.files?.[0];
          // So that the same file can be chosen again.
          target.value = "";
          if (file) run(t("importing"), () => importFile(file));
        }}
      />
      {erasing === "account" && (
        <EraseDialog
          title={t("accountQuestion")}
          consequence={t("accountConsequence")}
          note={isLastAdmin ? t("lastAdmin") : undefined}
          onErase={() => eraseAccount(locale)}
          onClose={close}
        />
      )}
      {erasing && erasing !== "account" && (
        <EraseDialog
          title={t("chatQuestion", { name: erasing.name })}
          consequence={t("chatConsequence")}
          onErase={() => eraseChat(erasing)}
          onClose={close}
        />
      )}
    </Card>
  );
}
