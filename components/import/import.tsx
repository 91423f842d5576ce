"use client";

import { TriangleAlert } from "lucide-react";
import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import type { Consents } from "@/lib/accounts/profile.ts";
import type { CareLine } from "@/lib/care/lines.ts";
import type { ImportReport } from "@/lib/conversation/memory-views.ts";
import { MemoryOff } from "../memory/notices.tsx";
import { Button } from "../ui/button.tsx";
import type { PersonaName } from "../ui/persona.ts";
import { Progress } from "../ui/progress.tsx";
import { failureOf, Refused } from "../ui/request.ts";
import { Badge, PANEL } from "../ui/section.tsx";
import { Subpage } from "../ui/subpage.tsx";
import { useLive } from "../ui/use-live.ts";
import { FilePicker } from "./file-picker.tsx";
import { Guide } from "./guide.tsx";
import { Indexing } from "./indexing.tsx";
import { Report } from "./report.tsx";
import { uploadChat } from "./upload.ts";

type Attempt =
  | { phase: "sending"; share: number }
  | { phase: "done"; report: ImportReport }
  | { phase: "failed"; error: unknown };

function Failure({ error }: { error: unknown }): ReactNode {
  const t = useTranslations();
  const code = failureOf(error);
  const detail = code === "not_a_chat_file" && error instanceof Refused && error.detail;
  return (
    <div role="alert" className={`flex items-center gap-3 p-4 text-sm ${PANEL}`}>
      <Badge icon={TriangleAlert} tone="danger" />
      <div className="flex flex-col gap-1">
        <p className="font-medium">{t(`problems.${code}`)}</p>
        {detail && <p className="text-muted">{detail}</p>}
        {(code === "offline" || code === "internal") && <p className="text-muted">{t("import.resume")}</p>}
      </div>
    </div>
  );
}

function Sending({ share }: { share: number }): ReactNode {
  const t = useTranslations("import");
  const label = t(share < 1 ? "uploading" : "storing");
  return (
    <div className={`flex flex-col gap-3 p-4 text-sm ${PANEL}`}>
      <p>{label}</p>
      <Progress label={label} share={share < 1 ? share : null} />
    </div>
  );
}

type Props = { persona: PersonaName; consents: Consents; lines: CareLine[] };

export function Import({ persona, consents, lines }: Props): ReactNode {
  const { slug } = persona;
  const t = useTranslations("import");
  const isLive = useLive();
  const [file, setFile] = useState<File | null>(null);
  const [attempt, setAttempt] = useState<Attempt | null>(null);
  const isSending = attempt?.phase === "sending";

  function choose(chosen: File): void {
    setFile(chosen);
    setAttempt(null);
  }
  async function send(chosen: File): Promise<void> {
    setAttempt({ phase: "sending", share: 0 });
    try {
      const report = await uploadChat(slug, chosen, (share) => setAttempt({ phase: "sending", share }));
      setAttempt({ phase: "done", report });
      setFile(null);
    } catch (error) {
      setAttempt({ phase: "failed", error });
    }
  }

  return (
    <Subpage title={t("link")} back={{ href: `/chat/${slug}/memory`, label: t("back") }} lines={lines}>
      <Guide persona={persona} />
      {consents.memory ? (
        <>
          <FilePicker file={file} disabled={!isLive || isSending} onChange={choose} />
          {attempt?.phase === "failed" && <Failure error={attempt.error} />}
          {file && (
            <Button className="sm:self-end" disabled={isSending} onClick={() => void send(file)}>
              {t("start")}
            </Button>
          )}
          <div aria-live="polite" className="empty:-mt-6">
            {isSending && <Sending share={attempt.share} />}
            {attempt?.phase === "done" && <Report {...attempt.report} />}
          </div>
          {!isSending && <Indexing slug={slug} />}
        </>
      ) : (
        <MemoryOff consents={consents}>{t("off")}</MemoryOff>
      )}
    </Subpage>
  );
}
