import type { ReactNode } from "react";
import { HelpButton } from "@/components/ui/help.tsx";
import type { CareLine } from "@/lib/care/lines.ts";

type Props = { lines: CareLine[]; controls?: ReactNode; children: ReactNode };

/** The ground and the header of the pages outside the chat. It needs no server, so an error page can use it. */
export function Backdrop({ lines, controls, children }: Props): ReactNode {
  return (
    <div className="flex min-h-dvh flex-col bg-glow pr-[env(safe-area-inset-right)] pb-[env(safe-area-inset-bottom)] pl-[env(safe-area-inset-left)]">
      <header className="mx-auto flex w-full max-w-6xl items-center gap-1 px-4 pt-[max(0.5rem,env(safe-area-inset-top))] pb-2 lg:px-8 lg:pt-5">
        <a
          href="/"
          className="mr-auto flex min-h-11 items-center gap-2.5 rounded-xl font-semibold text-lg tracking-tight"
        >
          <span className="size-8 bg-[url(/icon.svg)] bg-contain" />
          Perto
        </a>
        {controls}
        {/* There is room for the word here even on a phone, and the welcome refers to it. */}
        <div className="[&>button>span]:inline">
          <HelpButton lines={lines} />
        </div>
      </header>
      {children}
    </div>
  );
}

export const PANEL = "flex flex-col gap-5 rounded-3xl bg-surface p-6 shadow-float sm:p-8";

export const TEXT_LINK =
  "flex min-h-11 items-center self-center rounded-full px-4 font-medium text-accent text-sm underline-offset-4 hover:underline";

/** A page's content on one card in the middle. */
export function Centred({ children }: { children: ReactNode }): ReactNode {
  return (
    <main className="m-auto w-full max-w-md p-4 pb-16">
      <div className={PANEL}>{children}</div>
    </main>
  );
}

type HeadingProps = { icon: ReactNode; title: string; children: ReactNode };

export function Heading({ icon, title, children }: HeadingProps): ReactNode {
  return (
    <div className="flex flex-col items-center gap-2 text-center">
      <span className="mb-3 grid size-16 place-items-center rounded-full bg-wash text-accent *:size-7">
        {icon}
      </span>
      <h1 className="text-balance font-semibold text-2xl tracking-tight">{title}</h1>
      <p className="text-pretty text-muted">{children}</p>
    </div>
  );
}
