import {
  Briefcase,
  CalendarDays,
  GraduationCap,
  Heart,
  HeartPulse,
  House,
  type LucideIcon,
  NotebookPen,
  PawPrint,
  Plus,
  Sparkles,
  UserRound,
  UsersRound,
} from "lucide-react";
import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import { addFact } from "@/app/chat/[persona]/memory/actions.ts";
import { MAX_FACT_CHARACTERS } from "@/lib/config/limits.ts";
import type { KnowledgeView } from "@/lib/conversation/memory-views.ts";
import { CATEGORIES, type Category } from "@/lib/memory/semantic/claim.ts";
import { Button } from "../ui/button.tsx";
import { Select } from "../ui/field.tsx";
import { Fold } from "../ui/fold.tsx";
import { usePersona } from "../ui/persona.ts";
import { Empty, Section } from "../ui/section.tsx";
import { TextDialog } from "../ui/text-dialog.tsx";
import { FactRows } from "./fact.tsx";
import { useKeeper } from "./keeper.ts";
import { Unread } from "./notices.tsx";

const ICONS: Record<Category, LucideIcon> = {
  name: UserRound,
  family: UsersRound,
  pets: PawPrint,
  home: House,
  work: Briefcase,
  study: GraduationCap,
  likes: Heart,
  plans: CalendarDays,
  health: HeartPulse,
  other: Sparkles,
};

function NewFact({ onClose }: { onClose(): void }): ReactNode {
  const t = useTranslations("facts");
  const { change } = useKeeper();
  const [category, setCategory] = useState("");
  const options = CATEGORIES.map((each): [string, string] => [each, t(`categories.${each}`)]);
  return (
    <TextDialog
      title={t("addTitle")}
      hint={t("addHint")}
      placeholder={t("example")}
      limit={MAX_FACT_CHARACTERS}
      count={({ length }) => length}
      onSave={(text) => change(addFact, { text, category: category || undefined }, t("saved"))}
      onClose={onClose}
    >
      <Select
        label={t("category")}
        value={category}
        options={[["", t("anyCategory")], ...options]}
        onChange={setCategory}
      />
    </TextDialog>
  );
}

/** What she knows of the user, by category, and what used to be true. */
export function Facts({ facts, unread }: KnowledgeView): ReactNode {
  const t = useTranslations("facts");
  const { name } = usePersona();
  const { isOn } = useKeeper();
  const [isAdding, setAdding] = useState(false);
  const current = facts.filter(({ category, until }) => category !== "insight" && !until);
  const past = facts.filter(({ until }) => until);
  const isEmpty = current.length + past.length === 0;
  const addButton = isOn && (
    <Button className="shrink-0 text-sm" onClick={() => setAdding(true)}>
      <Plus size={16} />
      {t("add")}
    </Button>
  );

  return (
    <>
      {isOn && <Unread {...unread} />}
      {isEmpty ? (
        <Empty icon={NotebookPen} action={addButton}>
          {isOn ? t("empty", { name }) : t("emptyOff")}
        </Empty>
      ) : (
        <div className="flex items-center gap-3 pl-4">
          <p className="grow text-muted text-sm">{t("about")}</p>
          {addButton}
        </div>
      )}
      {CATEGORIES.map((category) => {
        const within = current.filter((fact) => fact.category === category);
        return (
          within.length > 0 && (
            <Section key={category} icon={ICONS[category]} title={t(`categories.${category}`)}>
              <FactRows facts={within} />
            </Section>
          )
        );
      })}
      {past.length > 0 && (
        <Fold summary={t("past", { count: past.length })} className="px-4 font-semibold text-muted text-sm">
          <FactRows facts={past} />
        </Fold>
      )}
      {isAdding && <NewFact onClose={() => setAdding(false)} />}
    </>
  );
}
