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

/** A page that takes the chat's place. */
export function Subpage({ title, back, action, lines, children }: Props): ReactNode {
  return (
    <div className="min-h-dvh min-w-0 grow">
      <header className="sticky top-0 z-10 box-content flex h-15 items-center border-line border-b bg-surface px-1 pt-[env(safe-area-inset-top)] lg:px-3">
        <LinkButton look="quiet" href={back.href} aria-label={back.label}>
          <ArrowLeft size={20} />
        </LinkButton>
        <h1 className="mr-auto min-w-0 pl-1 font-semibold text-[1.0625rem] leading-tight">{title}</h1>
        {action}
        <HelpButton lines={lines} />
      </header>
      <main
        tabIndex={-1}
        className="mx-auto flex max-w-2xl flex-col gap-6 px-4 pt-5 pb-16 outline-none sm:pt-8"
      >
        {children}
      </main>
    </div>
  );
}
