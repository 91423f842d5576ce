import { FileText, Upload } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { MAX_IMPORT_BYTES } from "@/lib/config/limits.ts";
import { Badge } from "../ui/section.tsx";

const MEGABYTE = 1024 * 1024;

type Props = { file: File | null; disabled: boolean; onChange(file: File): void };

/**
 * The input lies unseen over the whole box, so the browser itself handles clicks, keys and drops.
 * It takes any type of file, since phones do not know JSONL and would grey it out.
 */
export function FilePicker({ file, disabled, onChange }: Props): ReactNode {
  const t = useTranslations("import");
  return (
    <div className="relative flex flex-col items-center gap-1 rounded-2xl border-2 border-accent/35 border-dashed bg-surface px-6 py-8 text-center hover:border-accent has-focus-visible:border-accent has-focus-visible:border-solid">
      <Badge icon={file ? FileText : Upload} isLarge />
      <p aria-live="polite" className="wrap-anywhere mt-2 font-medium">
        {file?.name ?? t("choose")}
      </p>
      <p className="text-muted text-sm">{t("limit", { megabytes: MAX_IMPORT_BYTES / MEGABYTE })}</p>
      <input
        type="file"
        title=""
        aria-label={t("file")}
        disabled={disabled}
        onChange={({ target }) => {
          if (target.files?.[0]) onChange(target.files[0]);
          // Or choosing the same file again, once it has been mended, would not be noticed.
          target.value = "";
        }}
        className="absolute inset-0 size-full cursor-pointer opacity-0"
      />
    </div>
  );
}
