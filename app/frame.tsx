import type { ReactNode } from "react";
import { VisitorLanguage } from "@/components/account/language.tsx";
import { ModelBanner } from "@/components/chat/model-banner.tsx";
import { careLines } from "@/lib/care/lines.ts";
import { viewModels } from "@/lib/conversation/health.ts";
import { getRuntime } from "@/lib/runtime.ts";
import { Backdrop, Centred } from "./backdrop.tsx";
import { currentPerson, defaultLocality } from "./session.ts";

/** The header and the model's banner, for a page that lays out its own `<main>`. */
export async function BareFrame({ children }: { children: ReactNode }): Promise<ReactNode> {
  const person = await currentPerson();
  const { country } = person ?? (await defaultLocality());
  return (
    <Backdrop lines={careLines(country)} controls={(person?.adult ?? null) === null && <VisitorLanguage />}>
      <ModelBanner models={viewModels(await getRuntime())} />
      {children}
    </Backdrop>
  );
}

type Props = { wide?: boolean; children: ReactNode };

/** What surrounds every page but the chat: a card, or with `wide` a column for a page with cards of its own. */
export function Frame({ wide = false, children }: Props): ReactNode {
  return (
    <BareFrame>
      {wide ? (
        <main className="mx-auto flex w-full max-w-2xl flex-col gap-6 p-4 pb-12">{children}</main>
      ) : (
        <Centred>{children}</Centred>
      )}
    </BareFrame>
  );
}
