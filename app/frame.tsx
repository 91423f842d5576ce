import type { ReactNode } from "react";
import { VisitorLanguage } from "@/components/account/language.tsx";
import { ModelBanner } from "@/components/chat/model-banner.tsx";
import { HelpButton } from "@/components/ui/help.tsx";
import { careLines } from "@/lib/care/lines.ts";
import { viewModels } from "@/lib/conversation/health.ts";
import { getRuntime } from "@/lib/runtime.ts";
import { currentPerson, defaultLocality } from "./session.ts";

type Props = { wide?: boolean; children: ReactNode };

/** What surrounds every page but the chat: a card, or with `wide` a column for a page with cards of its own. */
export async function Frame({ wide = false, children }: Props): Promise<ReactNode> {
  const person = await currentPerson();
  return (
    <div className="flex min-h-dvh flex-col">
      <header className="flex items-center gap-1 px-4 py-2">
        <a href="/" className="mr-auto flex items-center gap-2 font-semibold text-lg">
          <span className="size-7 bg-[url(/icon.svg)] bg-contain" />
          Perto
        </a>
        {!person?.adult && <VisitorLanguage />}
        <HelpButton lines={careLines((person ?? (await defaultLocality())).country)} />
      </header>
      <ModelBanner models={viewModels(await getRuntime())} />
      {wide ? (
        <main className="mx-auto flex w-full max-w-2xl flex-col gap-6 p-4 pb-12">{children}</main>
      ) : (
        <main className="m-auto w-full max-w-lg p-4">
          <div className="flex flex-col gap-5 rounded-3xl bg-surface p-6 shadow-float sm:p-8">{children}</div>
        </main>
      )}
    </div>
  );
}
