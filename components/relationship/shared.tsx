import { BookOpen } from "lucide-react";
import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import { MAX_PAGE_SIZE } from "@/lib/config/limits.ts";
import type { MemoryView } from "@/lib/conversation/views.ts";
import { MemoryRows } from "../memory/quote.tsx";
import { Button } from "../ui/button.tsx";
import { Dialog } from "../ui/dialog.tsx";
import { usePersona } from "../ui/persona.ts";
import { Chips, Empty, Rows } from "../ui/section.tsx";
import { Loaded, useLoad } from "../ui/use-load.tsx";

function ToldPages(): ReactNode {
  const t = useTranslations("relationship");
  const load = useLoad<{ results: MemoryView[] }>(
    `memories/search?persona=${usePersona().slug}&kind=page&sort=recent&limit=${MAX_PAGE_SIZE}`,
  );
  return (
    <Loaded load={load}>
      {({ results }) =>
        results.length === 0 ? (
          <Empty>{t("noSubjects")}</Empty>
        ) : (
          <>
            <Rows>
              <MemoryRows memories={results} />
            </Rows>
            {results.length === MAX_PAGE_SIZE && <p className="text-muted text-sm">{t("earlierPages")}</p>}
          </>
        )
      }
    </Loaded>
  );
}

/** The subjects that she has told this user about, and the way to what she said. */
export function Shared({ subjects }: { subjects: string[] }): ReactNode {
  const t = useTranslations();
  const [isOpen, setOpen] = useState(false);
  if (subjects.length === 0) return <p className="text-muted text-sm">{t("relationship.noSubjects")}</p>;
  return (
    <>
      <Chips label={t("relationship.subjects")} items={subjects} />
      <Button
        look="quiet"
        aria-haspopup="dialog"
        className="-mb-2 -ml-2.5 self-start"
        onClick={() => setOpen(true)}
      >
        <BookOpen size={16} className="text-accent" />
        <span className="text-accent">{t("relationship.readAgain")}</span>
      </Button>
      {isOpen && (
        <Dialog title={t("search.pages")} onClose={() => setOpen(false)}>
          <ToldPages />
        </Dialog>
      )}
    </>
  );
}
