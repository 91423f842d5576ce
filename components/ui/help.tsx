import { LifeBuoy } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { type CareLine, labelOf, linkTo } from "@/lib/care/lines.ts";
import { Sheet } from "./sheet.tsx";

export function CareLines({ lines }: { lines: CareLine[] }): ReactNode {
  const t = useTranslations("care");
  return (
    <div className="flex flex-col gap-3 text-sm">
      <p>{t("intro")}</p>
      <ul className="flex flex-col gap-2">
        {lines.map((line) => (
          <li key={line.contact}>
            <a
              href={linkTo(line)}
              className="flex min-h-11 items-center justify-between gap-3 rounded-xl bg-raised px-4 py-2"
            >
              <span>
                {labelOf(line, t(line.kind))}
                {line.note && <span className="block text-muted text-xs">{t(`notes.${line.note}`)}</span>}
              </span>
              <span className="whitespace-nowrap font-semibold text-accent">{line.contact}</span>
            </a>
          </li>
        ))}
      </ul>
      <p className="text-muted">{t("danger")}</p>
    </div>
  );
}

function ProtocolLink(): ReactNode {
  const t = useTranslations("safety");
  return (
    <a
      href="/safety"
      className="flex min-h-11 w-fit items-center font-medium text-accent text-sm underline underline-offset-4"
    >
      {t("title")}
    </a>
  );
}

/** Under a message that the crisis check flagged. It never says what the person meant, since the check can be wrong. */
export function CrisisCard({ lines }: { lines: CareLine[] }): ReactNode {
  const t = useTranslations("care");
  return (
    <section
      aria-label={t("title")}
      className="my-3 w-full max-w-md self-center rounded-3xl bg-surface p-5 shadow-soft ring-1 ring-accent/40"
    >
      <h3 className="mb-2 font-semibold">{t("title")}</h3>
      <CareLines lines={lines} />
      <p className="mt-3 border-line border-t pt-3 text-muted text-xs">{t("automatic")}</p>
    </section>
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
      <ProtocolLink />
    </Sheet>
  );
}
