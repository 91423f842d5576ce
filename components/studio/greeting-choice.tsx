"use client";

import { useRouter } from "next/navigation";
import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import type { CareLine } from "@/lib/care/lines.ts";
import { RichText } from "../text/rich-text.tsx";
import { Button } from "../ui/button.tsx";
import type { PersonaName } from "../ui/persona.ts";
import { write } from "../ui/request.ts";
import { PANEL } from "../ui/section.tsx";
import { Subpage } from "../ui/subpage.tsx";
import { useWork } from "./use-work.tsx";

type Props = { persona: PersonaName; greetings: string[]; chosen: number | null; lines: CareLine[] };

export function GreetingChoice({ persona: { slug, name }, greetings, chosen, lines }: Props): ReactNode {
  const t = useTranslations();
  const router = useRouter();
  const [index, setIndex] = useState(chosen ?? 0);
  const { run, isBusy, failure } = useWork();
  const chat = `/chat/${slug}`;
  const begin = (): Promise<void> =>
    write("PUT", `relationships/${slug}/greeting`, { index }).then(() => router.push(chat));
  return (
    <Subpage
      title={t("studio.greeting.title")}
      back={{ href: chat, label: t("common.toChat") }}
      lines={lines}
    >
      <fieldset className="flex min-w-0 flex-col gap-3">
        <legend className="wrap-anywhere mb-3 px-1 text-muted">{t("studio.greeting.about", { name })}</legend>
        {[...greetings.entries()].map(([place, greeting]) => (
          <label
            key={place}
            className={`flex cursor-pointer gap-3 p-4 has-checked:border-accent has-checked:ring-1 has-checked:ring-accent ${PANEL}`}
          >
            <input
              type="radio"
              name="greeting"
              checked={place === index}
              onChange={() => setIndex(place)}
              className="size-6 shrink-0"
            />
            <div className="wrap-anywhere min-w-0">
              <RichText text={greeting} />
            </div>
          </label>
        ))}
      </fieldset>
      <div className="sticky bottom-4 flex flex-col items-end gap-2">
        {failure && <div className={`px-4 py-2 ${PANEL}`}>{failure}</div>}
        <Button disabled={isBusy} onClick={() => run(begin)}>
          {t("studio.greeting.begin")}
        </Button>
      </div>
    </Subpage>
  );
}
