import { Download, KeyRound } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Button } from "../../ui/button.tsx";
import { CopyButton } from "./copy-button.tsx";
import { StepHeading } from "./step-heading.tsx";

function download(text: string): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([text], { type: "text/plain" }));
  link.download = "perto-backup-codes.txt";
  link.click();
}

export function BackupCodes({
  codes,
  email,
  next,
}: {
  codes: string[];
  email: string;
  next: string;
}): ReactNode {
  const t = useTranslations("signIn.backup");
  const lines = codes.join("\n");
  return (
    <>
      <StepHeading icon={<KeyRound />} title={t("title")}>
        {t("about")}
      </StepHeading>
      <ul
        aria-label={t("list")}
        translate="no"
        className="grid grid-cols-2 gap-y-2 rounded-2xl bg-raised px-2 py-4 text-center font-mono"
      >
        {codes.map((code) => (
          <li key={code}>{code}</li>
        ))}
      </ul>
      <div className="flex flex-wrap gap-2">
        <CopyButton text={lines} />
        <Button
          look="secondary"
          className="flex-1"
          onClick={() => download(`${t("list")}: ${email}, ${location.origin}\n\n${lines}\n`)}
        >
          <Download size={18} />
          {t("download")}
        </Button>
        <Button className="basis-full" onClick={() => location.replace(next)}>
          {t("done")}
        </Button>
      </div>
    </>
  );
}
