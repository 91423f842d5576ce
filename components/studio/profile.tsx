import { ImageUp, Plus, Trash2 } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { MAX_GREETINGS } from "@/lib/persona/limits.ts";
import { inBoth } from "@/lib/studio/levels.ts";
import { Button } from "../ui/button.tsx";
import { Card } from "../ui/card.tsx";
import { Fold } from "../ui/fold.tsx";
import { Segmented } from "../ui/segmented.tsx";
import { Switch } from "../ui/switch.tsx";
import { changeAvatar } from "./api.ts";
import { FileButton, PlainField, ProseField } from "./fields.tsx";
import { Portrait } from "./portrait.tsx";
import { useWork } from "./use-work.tsx";
import { useDefinition, useWorkbench } from "./workbench.ts";

type Prose =
  | "tagline"
  | "identity"
  | "voice"
  | "greeting"
  | "scenario"
  | "examples"
  | "style"
  | "reminder"
  | "creatorNotes";

function Written({ field }: { field: Prose }): ReactNode {
  const t = useTranslations("studio");
  const { define } = useWorkbench();
  return (
    <ProseField
      at={field}
      label={t(`fields.${field}`)}
      hint={t(`hints.${field}`)}
      isLine={field === "tagline"}
      value={useDefinition()[field]}
      onChange={(text) => define({ [field]: text })}
    />
  );
}

function Picture(): ReactNode {
  const t = useTranslations("studio.profile");
  const { slug, store } = useWorkbench();
  const { run, isBusy, failure } = useWork();
  const set = (file: File | null): void =>
    run(() => changeAvatar(slug, file).then(() => store.setState({ picture: Date.now() })));
  return (
    <>
      <div className="flex items-center gap-4">
        <Portrait className="size-20" />
        <div className="flex flex-wrap items-center gap-1">
          <FileButton accept="image/png,image/jpeg,image/gif,image/webp" disabled={isBusy} onFile={set}>
            <ImageUp size={18} />
            {t("picture")}
          </FileButton>
          <Button look="quiet" onClick={() => set(null)}>
            {t("noPicture")}
          </Button>
        </div>
      </div>
      {failure}
    </>
  );
}

function AlternateGreetings(): ReactNode {
  const t = useTranslations("studio");
  const { define, goTo } = useWorkbench();
  const { alternateGreetings: all = [] } = useDefinition();
  return (
    <>
      {[...all.entries()].map(([index, greeting]) => {
        const label = t("profile.alternate", { number: index + 1 });
        return (
          <div key={index} className="-mr-2 flex items-start">
            <ProseField
              at={`alternateGreetings.${index}`}
              label={label}
              value={greeting}
              onChange={(text) => define({ alternateGreetings: all.with(index, text) })}
            />
            <Button
              look="quiet"
              className="mt-6"
              aria-label={t("remove", { name: label })}
              onClick={() => define({ alternateGreetings: all.toSpliced(index, 1) })}
            >
              <Trash2 size={18} />
            </Button>
          </div>
        );
      })}
      <Button
        look="secondary"
        className="self-start text-sm"
        disabled={all.length >= MAX_GREETINGS}
        onClick={() => {
          define({ alternateGreetings: [...all, inBoth("")] });
          goTo(`alternateGreetings.${all.length}`);
        }}
      >
        <Plus size={18} />
        {t("profile.addAlternate")}
      </Button>
    </>
  );
}

export function Profile(): ReactNode {
  const t = useTranslations("studio");
  const { define } = useWorkbench();
  const { name, nickname = "", creator = "", gender = "female", formal = false } = useDefinition();
  return (
    <>
      <Card title={t("profile.who")}>
        <Picture />
        <PlainField
          at="name"
          label={t("fields.name")}
          value={name}
          onChange={(typed) => define({ name: typed })}
        />
        <Written field="tagline" />
        <Segmented
          label={t("fields.gender")}
          value={gender}
          options={(["female", "male", "unspecified"] as const).map((value) => ({
            value,
            label: t(`profile.genders.${value}`),
          }))}
          onChange={(chosen) => define({ gender: chosen })}
        />
        <Written field="identity" />
        <Written field="voice" />
      </Card>
      <Card title={t("profile.opening")} hint={t("profile.macros", { char: "{{char}}", user: "{{user}}" })}>
        <Written field="greeting" />
        <AlternateGreetings />
      </Card>
      <Card title={t("profile.scene")}>
        <Written field="scenario" />
        <Written field="examples" />
        <Fold summary={t("advanced")} className="-my-2 font-medium text-sm">
          <div className="flex flex-col gap-4 pt-4">
            <Written field="style" />
            <Written field="reminder" />
            <Switch name={t("fields.formal")} isOn={formal} onChange={(isOn) => define({ formal: isOn })}>
              {t("hints.formal")}
            </Switch>
            <PlainField
              at="nickname"
              label={t("fields.nickname")}
              value={nickname}
              onChange={(typed) => define({ nickname: typed })}
            />
            <PlainField
              at="creator"
              label={t("fields.creator")}
              value={creator}
              onChange={(typed) => define({ creator: typed })}
            />
            <Written field="creatorNotes" />
          </div>
        </Fold>
      </Card>
    </>
  );
}
