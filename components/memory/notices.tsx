import { Info, LoaderCircle } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { saveProfile } from "@/app/actions.ts";
import { readAgain } from "@/app/chat/[persona]/memory/actions.ts";
import type { Consents } from "@/lib/accounts/profile.ts";
import type { KnowledgeView } from "@/lib/conversation/memory-views.ts";
import { Button } from "../ui/button.tsx";
import { outcomeOf } from "../ui/request.ts";
import { type Outcome, useSubmit } from "../ui/use-submit.tsx";
import { useKeeper } from "./keeper.ts";

type Props = { action: string; onAct(): Promise<Outcome>; children: ReactNode };

function Notice({ action, onAct, children }: Props): ReactNode {
  const { submit, isBusy, error } = useSubmit();
  return (
    <div className="flex flex-wrap items-center justify-end gap-3 rounded-2xl bg-notice p-4 text-sm">
      <p className="flex grow basis-64 gap-3">
        <Info size={20} className="shrink-0" />
        {children}
      </p>
      <Button disabled={isBusy} onClick={() => submit(onAct)}>
        {action}
      </Button>
      {error && <div className="basis-full">{error}</div>}
    </div>
  );
}

export function MemoryOff({ consents, children }: { consents: Consents; children: ReactNode }): ReactNode {
  const t = useTranslations("memory");
  return (
    <Notice action={t("turnOn")} onAct={() => saveProfile({ consents: { ...consents, memory: true } })}>
      {children}
    </Notice>
  );
}

/** Why something that was said may not be listed. */
export function Unread({ waiting, failed }: KnowledgeView["unread"]): ReactNode {
  const t = useTranslations("memory");
  const keeper = useKeeper();
  return (
    <>
      {failed > 0 && (
        <Notice action={t("readAgain")} onAct={() => outcomeOf(keeper.change(readAgain))}>
          {t("failed", { count: failed })}
        </Notice>
      )}
      {waiting > 0 && (
        <p className="flex items-center gap-2 px-4 text-muted text-sm">
          <LoaderCircle size={16} className="shrink-0 text-accent motion-safe:animate-spin" />
          {t("waiting", { count: waiting })}
        </p>
      )}
    </>
  );
}
