import { KeyRound, Plus } from "lucide-react";
import { useFormatter, useTranslations } from "next-intl";
import { type ReactNode, useId, useState } from "react";
import { revokeApiKey } from "@/app/settings/actions.ts";
import type { ApiKeyView } from "@/lib/accounts/api-keys.ts";
import { MAX_API_KEYS } from "@/lib/config/limits.ts";
import { Button } from "../ui/button.tsx";
import { Card } from "../ui/card.tsx";
import { Confirm } from "../ui/confirm.tsx";
import { Refused } from "../ui/request.ts";
import { NewKeyDialog } from "./new-key-dialog.tsx";
import { ButtonRow, ROW, RowIcon, RowList } from "./rows.tsx";
import { useSettings } from "./use-profile.ts";

function KeyRow({ apiKey, onRevoke }: { apiKey: ApiKeyView; onRevoke(): void }): ReactNode {
  const t = useTranslations("keys");
  const format = useFormatter();
  const id = useId();
  const { name, start, createdAt, usedAt } = apiKey;
  const day = (at: Date): string => format.dateTime(at, { dateStyle: "medium" });
  return (
    <li className={`${ROW} py-2.5 pr-2`}>
      <RowIcon icon={KeyRound} />
      <div className="min-w-0 grow">
        <p id={id} className="wrap-anywhere">
          <bdi className="mr-1 font-medium">{name ?? t("unnamed")}</bdi>{" "}
          <code className="whitespace-nowrap text-muted text-xs">{start}…</code>
        </p>
        {/* The server's and the browser's locale data can differ. */}
        <p className="flex flex-wrap gap-x-3 text-muted text-xs">
          <span suppressHydrationWarning>{t("created", { day: day(createdAt) })}</span>{" "}
          <span suppressHydrationWarning>{usedAt ? t("used", { day: day(usedAt) }) : t("unused")}</span>
        </p>
      </div>
      <Button look="quiet" aria-describedby={id} aria-haspopup="dialog" onClick={onRevoke}>
        <span className="font-medium text-danger">{t("revoke")}</span>
      </Button>
    </li>
  );
}

export function KeysCard({ keys }: { keys: ApiKeyView[] }): ReactNode {
  const t = useTranslations("keys");
  const { announce } = useSettings();
  const [isCreating, setCreating] = useState(false);
  const [doomed, setDoomed] = useState<ApiKeyView | null>(null);

  async function revoke(id: string): Promise<void> {
    const outcome = await revokeApiKey(id);
    if (!outcome.ok) throw new Refused(outcome);
    announce("keyRevoked");
  }

  return (
    <Card title={t("title")} hint={t("about", { limit: MAX_API_KEYS })}>
      <RowList>
        {keys.length > 0 && (
          <ul className="divide-y divide-line">
            {keys.map((apiKey) => (
              <KeyRow key={apiKey.id} apiKey={apiKey} onRevoke={() => setDoomed(apiKey)} />
            ))}
          </ul>
        )}
        {keys.length < MAX_API_KEYS ? (
          <ButtonRow icon={Plus} aria-haspopup="dialog" onClick={() => setCreating(true)}>
            {t("new")}
          </ButtonRow>
        ) : (
          <p className={`${ROW} text-muted`}>{t("full")}</p>
        )}
      </RowList>
      {isCreating && <NewKeyDialog onClose={() => setCreating(false)} />}
      {doomed && (
        <Confirm
          title={t("revokeTitle")}
          quote={`${doomed.name ?? t("unnamed")} (${doomed.start}…)`}
          consequence={t("revokeAbout")}
          action={t("revoke")}
          onConfirm={() => revoke(doomed.id)}
          onClose={() => setDoomed(null)}
        />
      )}
    </Card>
  );
}
