import { Trash2 } from "lucide-react";
import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import type { Page } from "@/lib/persona/schema.ts";
import { isSame, partOfPage } from "@/lib/studio/edits.ts";
import { retyped } from "@/lib/studio/languages.ts";
import { changePage, NEW_LORE, nameOfPage, removePage } from "@/lib/studio/pages.ts";
import { Button } from "../ui/button.tsx";
import { Confirm } from "../ui/confirm.tsx";
import { Dialog } from "../ui/dialog.tsx";
import { CONTROL, Select } from "../ui/field.tsx";
import { Switch } from "../ui/switch.tsx";
import { Chip, Control, PlainField, ProseField, TagsField } from "./fields.tsx";
import { LanguageChoice } from "./language-choice.tsx";
import { LoreFields } from "./lore-fields.tsx";
import { useNames } from "./use-names.ts";
import { useBench, useWorkbench } from "./workbench.ts";

const TYPES: Page["type"][] = ["personal", "relational", "experiential", "fantasy"];

function Links({ page, onChange }: { page: Page; onChange(related: string[]): void }): ReactNode {
  const t = useTranslations("studio");
  const pages = useBench(({ draft }) => draft.pages);
  const language = useBench(({ languages }) => languages.shown);
  // There may be thousands, and they would be drawn again at each key that is typed in the page.
  const [isListed, setListed] = useState(false);
  const nameOf = (each: Page): string =>
    `${each.level} · ${nameOfPage(each, language) || t("page.untitled")}`;
  const others = isListed ? pages.filter(({ id }) => id !== page.id && !page.related.includes(id)) : [];
  return (
    <Control at={`${partOfPage(page.id)}.related`} label={t("page.links")} hint={t("page.linksHint")}>
      {(control) => (
        <div className="flex flex-col gap-2">
          <select
            {...control}
            value=""
            onPointerDown={() => setListed(true)}
            onFocus={() => setListed(true)}
            onBlur={() => setListed(false)}
            onChange={({ target }) => target.value && onChange([...page.related, target.value])}
            className={CONTROL}
          >
            <option value="">{t("choose")}</option>
            {others
              .toSorted((a, b) => a.level - b.level)
              .map((each) => (
                <option key={each.id} value={each.id}>
                  {nameOf(each)}
                </option>
              ))}
          </select>
          <ul className="flex flex-wrap gap-1.5 empty:hidden">
            {[...new Set(page.related)].map((id) => {
              const target = pages.find((each) => each.id === id);
              const name = target ? nameOf(target) : t("page.missing", { id });
              return (
                <Chip
                  key={id}
                  name={name}
                  isBroken={!target}
                  onRemove={() => onChange(page.related.filter((each) => each !== id))}
                />
              );
            })}
          </ul>
        </div>
      )}
    </Control>
  );
}

/** Each change goes straight into the draft, so closing it drops nothing. */
export function PageDialog({ page, onClose }: { page: Page; onClose(): void }): ReactNode {
  const t = useTranslations("studio");
  const { change } = useWorkbench();
  const draft = useBench((bench) => bench.draft);
  const languages = useBench((bench) => bench.languages);
  const { shown, main } = languages;
  const names = useNames(draft, shown);
  const [isDeleting, setDeleting] = useState(false);
  const [formerLore] = useState(page.lore);
  const { id, lore } = page;
  const at = partOfPage(id);
  const set = (fields: Partial<Page>): void => change((old) => changePage(old, id, fields));
  return (
    <Dialog title={t("page.title")} onClose={onClose}>
      <LanguageChoice />
      <ProseField
        at={`${at}.text`}
        label={t("page.text")}
        hint={t(lore ? "page.loreTextHint" : "page.textHint")}
        value={page.text}
        onChange={(text) => set({ text })}
      />
      <TagsField
        key={shown}
        at={`${at}.tags`}
        label={t(lore ? "page.keys" : "page.tags")}
        hint={t(lore ? "page.keysHint" : "page.tagsHint")}
        value={shown !== main && isSame(page.tags.en, page.tags.pt) ? [] : page.tags[shown]}
        onChange={(tags) => set({ tags: retyped(page.tags, tags, languages) })}
      />
      <div className="grid grid-cols-2 gap-3">
        <Select
          label={t("level")}
          value={String(page.level)}
          options={draft.definition.levels.map((_, index) => [String(index + 1), names.level(index + 1)])}
          onChange={(level) => set({ level: Number(level) })}
        />
        <Select
          label={t("page.subject")}
          value={page.subject}
          options={Object.entries(draft.definition.subjects).map(([key, name]) => [key, name[shown]])}
          onChange={(subject) => set({ subject })}
        />
        <Select
          label={t("page.type")}
          value={page.type}
          options={TYPES.map((type) => [type, t(`page.types.${type}`)])}
          onChange={(type) => set({ type: type as Page["type"] })}
        />
        <Control at={`${at}.importance`} label={t("page.importance")}>
          {(control) => (
            <input
              {...control}
              type="range"
              min={0}
              max={1}
              step={0.1}
              value={page.importance}
              onChange={({ target }) => set({ importance: target.valueAsNumber })}
              className="h-11"
            />
          )}
        </Control>
      </div>
      <PlainField
        at={`${at}.title`}
        label={t("page.name")}
        value={page.title ?? ""}
        onChange={(title) => set({ title: title || undefined })}
      />
      <Links page={page} onChange={(related) => set({ related })} />
      <Switch
        name={t("page.lore")}
        isOn={Boolean(lore)}
        onChange={(isOn) => set({ lore: isOn ? (formerLore ?? NEW_LORE) : undefined })}
      >
        {t("page.loreHint")}
      </Switch>
      {lore && (
        <LoreFields
          at={`${at}.lore`}
          lore={lore}
          onChange={(fields) => set({ lore: { ...lore, ...fields } })}
        />
      )}
      <div className="flex justify-between">
        <Button look="quiet" className="-ml-2.5" onClick={() => setDeleting(true)}>
          <Trash2 size={18} />
          {t("page.delete")}
        </Button>
        <Button onClick={onClose}>{t("done")}</Button>
      </div>
      {isDeleting && (
        <Confirm
          title={t("page.delete")}
          quote={names.page(id)}
          consequence={t("page.deleted")}
          action={t("delete")}
          onConfirm={async () => change((old) => removePage(old, id))}
          onClose={() => setDeleting(false)}
        />
      )}
    </Dialog>
  );
}
