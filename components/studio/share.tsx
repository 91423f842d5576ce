import { Download, MessageCircle } from "lucide-react";
import { useRouter } from "next/navigation";
import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import { offerMyPersona, withdrawMyPersona } from "@/app/studio/actions.ts";
import { Button, LinkButton } from "../ui/button.tsx";
import { Card } from "../ui/card.tsx";
import { Confirm } from "../ui/confirm.tsx";
import { unwrap } from "../ui/request.ts";
import { Segmented } from "../ui/segmented.tsx";
import { deletePersona, downloadCard } from "./api.ts";
import { keep } from "./kept.ts";
import { useWork } from "./use-work.tsx";
import { useBench, useWorkbench } from "./workbench.ts";

function Publishing(): ReactNode {
  const t = useTranslations("studio");
  const { slug, save, catchUp } = useWorkbench();
  const state = useBench(({ saved }) => saved.state);
  const { run, isBusy, failure } = useWork();
  async function turn(): Promise<void> {
    if (state !== "private") await unwrap(withdrawMyPersona(slug));
    else if (await save()) await unwrap(offerMyPersona(slug));
    await catchUp();
  }
  return (
    <Card title={t("share.publishing")} hint={t("whoSees")}>
      <div aria-live="polite" className="flex flex-col gap-1 text-sm">
        <p className="font-semibold text-base">{t("state", { state })}</p>
        <p className="text-muted">{t("share.about", { state })}</p>
      </div>
      {failure}
      <div className="flex flex-wrap gap-2 text-sm">
        <Button
          look={state === "private" ? "primary" : "secondary"}
          aria-busy={isBusy}
          onClick={() => run(turn)}
        >
          {t("share.action", { state })}
        </Button>
        <LinkButton look="secondary" href={`/chat/${slug}/greeting`}>
          <MessageCircle size={18} />
          {t("chat")}
        </LinkButton>
      </div>
    </Card>
  );
}

function Export(): ReactNode {
  const t = useTranslations("studio.share");
  const { slug, save } = useWorkbench();
  const [spec, setSpec] = useState("v3");
  const [format, setFormat] = useState("png");
  const { run, isBusy, failure } = useWork();
  const options = (...values: string[]): { value: string; label: string }[] =>
    values.map((value) => ({ value, label: value.toUpperCase() }));
  return (
    <Card title={t("export")} hint={t("exportAbout")}>
      <div className="grid grid-cols-2 gap-3">
        <Segmented label={t("spec")} value={spec} options={options("v3", "v2")} onChange={setSpec} />
        <Segmented label={t("format")} value={format} options={options("png", "json")} onChange={setFormat} />
      </div>
      {failure}
      <Button
        look="secondary"
        className="self-start text-sm"
        aria-busy={isBusy}
        onClick={() => run(async () => (await save()) && downloadCard(slug, spec, format))}
      >
        <Download size={18} />
        {t("download")}
      </Button>
    </Card>
  );
}

export function Share(): ReactNode {
  const t = useTranslations("studio");
  const router = useRouter();
  const { slug, store, change } = useWorkbench();
  const saved = useBench((bench) => bench.saved.draft);
  const isEdited = useBench(({ edits }) => edits.length > 0);
  const [asked, ask] = useState<"discard" | "delete" | null>(null);
  async function discard(): Promise<void> {
    change(() => saved);
    store.setState({ clashes: [], mistakes: [], failure: null });
  }
  async function erase(): Promise<void> {
    await deletePersona(slug);
    await discard();
    for (const name of [slug, `${slug}.layers`]) keep(name, null);
    router.replace("/studio");
    router.refresh();
  }
  return (
    <>
      <Publishing />
      <Export />
      <Card title={t("share.removing")}>
        <div className="flex flex-wrap gap-2 text-sm">
          <Button look="secondary" disabled={!isEdited} onClick={() => ask("discard")}>
            {t("share.discard")}
          </Button>
          <Button look="secondary" className="text-danger" onClick={() => ask("delete")}>
            {t("share.delete")}
          </Button>
        </div>
      </Card>
      {asked && (
        <Confirm
          title={t(`share.${asked}`)}
          quote={saved.definition.name}
          consequence={t(`share.${asked}About`)}
          action={t(`share.${asked}`)}
          onConfirm={asked === "delete" ? erase : discard}
          onClose={() => ask(null)}
        />
      )}
    </>
  );
}
