import { MessagesSquare } from "lucide-react";
import type { Metadata } from "next";
import { getTranslations } from "next-intl/server";
import type { ReactNode } from "react";
import { Shell } from "../shell.tsx";

export async function generateMetadata(): Promise<Metadata> {
  return { title: (await getTranslations("list"))("title") };
}

export default async function ChatsPage(): Promise<ReactNode> {
  const t = await getTranslations("list");
  return (
    <Shell isList>
      <div className="flex grow flex-col items-center justify-center gap-3 bg-glow p-8 text-center max-lg:hidden">
        <span className="grid size-20 place-items-center rounded-full bg-surface text-accent shadow-float">
          <MessagesSquare size={34} strokeWidth={1.5} />
        </span>
        <p className="pt-2 font-semibold text-xl tracking-tight">{t("pick")}</p>
        <p className="text-muted text-sm">{t("noHurry")}</p>
      </div>
    </Shell>
  );
}
