import { LifeBuoy } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { CareLine } from "@/lib/care/lines.ts";
import { Sheet } from "./sheet.tsx";

export function CareLines({ lines }: { lines: CareLine[] }): ReactNode {
  const t = useTranslations("care");
  return (
    <div className="flex flex-col gap-3 text-sm">
      <p>{t("intro")}</p>
      <ul className="flex flex-col gap-2">
        {lines.map(({ kind, name, contact }) => (
          <li key={kind}>
            <a
              href={kind === "directory" ? `https://${contact}` : `tel:${contact.replaceAll(" ", "")}`}
              className="flex min-h-11 items-center justify-between gap-3 rounded-xl bg-raised px-4 py-2"
            >
              <span>{kind === "crisis" && name ? `${name} · ${t(kind)}` : t(kind)}</span>
              <span className="whitespace-nowrap font-semibold text-accent">{contact}</span>
            </a>
          </li>
        ))}
      </ul>
      <p className="text-muted">{t("danger")}</p>
    </div>
  );
}

export function HelpButton({ lines }: { lines: CareLine[] }): ReactNode {
  const t = useTranslations("care");
  const opener = (
    <>
      <LifeBuoy size={20} />
      <span className="@max-2xl:hidden max-sm:hidden">{t("help")}</span>
    </>
  );
  return (
    <Sheet title={t("title")} label={t("help")} opener={opener}>
      <CareLines lines={lines} />
    </Sheet>
  );
}
