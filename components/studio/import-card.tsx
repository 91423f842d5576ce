import { Upload } from "lucide-react";
import { useRouter } from "next/navigation";
import { useLocale, useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import type { ImportedCard } from "@/lib/persona/cards/import-card.ts";
import type { Draft } from "@/lib/persona/draft.ts";
import { MAX_CARD_FILE_BYTES } from "@/lib/persona/limits.ts";
import { Avatar } from "../ui/avatar.tsx";
import { LinkButton } from "../ui/button.tsx";
import { Dialog } from "../ui/dialog.tsx";
import { Refused } from "../ui/request.ts";
import { Badge, Details, Section } from "../ui/section.tsx";
import { readPersona, uploadCard } from "./api.ts";
import { Notice } from "./notice.tsx";
import { useWork } from "./use-work.tsx";

type Arrival = ImportedCard & { definition?: Draft["definition"] };

const MEGABYTES = MAX_CARD_FILE_BYTES / 1024 / 1024;

function Arrived({ card, onClose }: { card: Arrival; onClose(): void }): ReactNode {
  const t = useTranslations("studio");
  const { slug, name, pages, warnings, definition } = card;
  const locale = useLocale();
  const notes = definition?.creatorNotes?.[locale];
  return (
    <Dialog title={t("import.done")} onClose={onClose}>
      <div className="flex items-center gap-4">
        <Avatar persona={card} className="size-16" />
        <div className="min-w-0">
          <bdi className="block truncate font-semibold text-lg">{name}</bdi>
          <Details
            parts={[
              definition?.creator && t("import.by", { name: definition.creator }),
              definition && t("size", { levels: definition.levels.length, pages }),
            ]}
          />
        </div>
      </div>
      {[...new Set(warnings)].map((warning) => (
        <Notice key={warning}>{warning}</Notice>
      ))}
      {notes && (
        <Section title={t("fields.creatorNotes")} level={3}>
          <p dir="auto" className="wrap-anywhere whitespace-pre-wrap rounded-2xl bg-raised px-4 py-3 text-sm">
            {notes}
          </p>
        </Section>
      )}
      <div className="flex justify-end gap-2">
        <LinkButton look="secondary" href={`/studio/${slug}`}>
          {t("edit")}
        </LinkButton>
        <LinkButton href={`/chat/${slug}/greeting`}>{t("chat")}</LinkButton>
      </div>
    </Dialog>
  );
}

/** The input lies unseen over the whole box, so the browser itself handles clicks, keys and drops. */
export function ImportCard(): ReactNode {
  const t = useTranslations("studio.import");
  const router = useRouter();
  const { run, isBusy, failure } = useWork();
  const [card, setCard] = useState<Arrival | null>(null);
  const [isOver, setOver] = useState(false);
  async function bringIn(file: File): Promise<void> {
    if (file.size > MAX_CARD_FILE_BYTES)
      throw new Refused({ code: "card_too_large", detail: t("tooLarge", { megabytes: MEGABYTES }) });
    const imported = await uploadCard(file);
    router.refresh();
    // The import has succeeded, whether or not its notes can be fetched.
    const view = await readPersona(imported.slug).catch(() => null);
    setCard({ ...imported, definition: view?.draft.definition });
  }
  return (
    <>
      <div
        className={`relative flex flex-col items-center gap-1 rounded-2xl border-2 border-dashed px-5 py-6 text-center hover:border-accent has-focus-visible:border-accent has-focus-visible:border-solid ${isOver ? "border-accent bg-wash" : "border-accent/35 bg-surface"}`}
      >
        <Badge icon={Upload} isLarge />
        <p aria-live="polite" className="mt-2 font-medium">
          {t(isBusy ? "busy" : "title")}
        </p>
        <p className="text-muted text-sm">{t("about")}</p>
        <input
          type="file"
          title=""
          aria-label={t("title")}
          onDragEnter={() => setOver(true)}
          onDragLeave={() => setOver(false)}
          onDrop={() => setOver(false)}
          onChange={({ target }) => {
            const file = target.files?.[0];
            if (file) run(() => bringIn(file));
            target.value = "";
          }}
          className="absolute inset-0 size-full cursor-pointer opacity-0"
        />
      </div>
      {failure && <div className="px-4 sm:col-span-2">{failure}</div>}
      {card && <Arrived card={card} onClose={() => setCard(null)} />}
    </>
  );
}
