import { ArrowLeft } from "lucide-react";
import type { ReactNode } from "react";
import type { CareLine } from "@/lib/care/lines.ts";
import { LinkButton } from "./button.tsx";
import { HelpButton } from "./help.tsx";

type Props = {
  title: string;
  back: { href: string; label: string };
  action?: ReactNode;
  lines: CareLine[];
  children: ReactNode;
};

/** A page that is reached from the chat, in the same column. */
export function Subpage({ title, back, action, lines, children }: Props): ReactNode {
  return (
    <div className="mx-auto min-h-dvh max-w-3xl bg-surface md:border-line md:border-x">
      <header className="sticky top-0 z-10 flex items-center border-line border-b bg-surface px-1 py-2">
        <LinkButton look="quiet" href={back.href} aria-label={back.label}>
          <ArrowLeft size={20} />
        </LinkButton>
        <h1 className="mr-auto min-w-0 pl-1 font-semibold leading-tight">{title}</h1>
        {action}
        <HelpButton lines={lines} />
      </header>
      <main tabIndex={-1} className="outline-none flex flex-col gap-4 px-4 pt-4 pb-16 sm:px-8 sm:pt-6">
        {children}
      </main>
    </div>
  );
}
