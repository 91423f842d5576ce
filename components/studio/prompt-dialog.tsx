import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { Prompt } from "@/lib/models/stream-chat.ts";
import { Dialog } from "../ui/dialog.tsx";

export function PromptDialog({ prompt, onClose }: { prompt: Prompt; onClose(): void }): ReactNode {
  const t = useTranslations("studio.preview");
  const messages = [{ role: "system", content: prompt.instructions }, ...prompt.turns];
  return (
    <Dialog title={t("promptTitle")} onClose={onClose}>
      <p className="text-muted text-sm">{t("promptAbout", { temperature: prompt.temperature })}</p>
      {[...messages.entries()].map(([place, { role, content }]) => (
        <div key={place} className="flex flex-col gap-1">
          <h3 lang="en" className="font-semibold text-accent text-xs uppercase tracking-wide">
            {role}
          </h3>
          <pre className="wrap-anywhere whitespace-pre-wrap rounded-2xl bg-raised p-3 text-xs leading-relaxed">
            {content}
          </pre>
        </div>
      ))}
    </Dialog>
  );
}
