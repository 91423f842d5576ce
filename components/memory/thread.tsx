import { ArrowRight, MessagesSquare } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { ContextView } from "@/lib/conversation/memory-views.ts";
import { Avatar } from "../ui/avatar.tsx";
import { usePersona } from "../ui/persona.ts";
import { Chips, Empty, PANEL, Section } from "../ui/section.tsx";
import { Loaded, useLoad } from "../ui/use-load.tsx";
import { useKeeper } from "./keeper.ts";
import { FollowedMessages, ThreadQuotes } from "./thread-quotes.tsx";

function Impression({ emotion, pattern }: ContextView): ReactNode {
  const t = useTranslations("thread");
  const readings = [
    [t("mood"), t(`emotions.${emotion}`)],
    [t("pattern"), t(`patterns.${pattern ?? "none"}`)],
  ];
  return (
    <Section title={t("impression")} hint={t("guess")}>
      <dl className="grid grid-cols-2 gap-2">
        {readings.map(([name, reading]) => (
          <div key={name} className={`flex flex-col gap-0.5 px-4 py-3 ${PANEL}`}>
            <dt className="text-muted text-xs">{name}</dt>
            <dd className="font-medium">{reading}</dd>
          </div>
        ))}
      </dl>
    </Section>
  );
}

function Path({ path, switches }: ContextView): ReactNode {
  const t = useTranslations("thread");
  return (
    <Section title={t("path")} hint={t("switches", { count: switches })}>
      {path.length > 1 && (
        <ol className={`flex flex-wrap gap-1.5 p-4 text-sm ${PANEL}`}>
          {path.map((topic, step) => (
            <li key={path.slice(0, step + 1).join()} className="flex items-center gap-1.5">
              {step > 0 && <ArrowRight size={14} className="shrink-0 text-muted" />}
              <span
                dir="auto"
                className={`wrap-anywhere rounded-2xl px-3 py-1 ${step === path.length - 1 ? "bg-wash font-medium text-accent" : "bg-raised"}`}
              >
                {topic}
              </span>
            </li>
          ))}
        </ol>
      )}
    </Section>
  );
}

function Overview(thread: ContextView): ReactNode {
  const { topic, subtopics, knows, messages } = thread;
  const t = useTranslations("thread");
  const persona = usePersona();
  if (!topic && !messages.some(({ role }) => role === "user"))
    return <Empty icon={MessagesSquare}>{t("empty", { name: persona.name })}</Empty>;
  return (
    <>
      <section aria-label={t("topic")} className={`flex flex-col gap-3 bg-glow p-4 ${PANEL}`}>
        <div className="flex items-center gap-4">
          <Avatar persona={persona} className="size-14" />
          <div>
            <h2 className="text-muted text-sm">{t("topic")}</h2>
            <p dir="auto" className="wrap-anywhere font-semibold text-xl first-letter:uppercase">
              {topic ?? t("noTopic")}
            </p>
          </div>
        </div>
        {subtopics.length > 0 && <Chips label={t("subtopics")} items={subtopics} />}
      </section>
      <Path {...thread} />
      <Impression {...thread} />
      <ThreadQuotes {...thread} />
      {knows.length > 0 && (
        <Section title={t("knows")} hint={t("knowsHint")}>
          <div className={`p-4 ${PANEL}`}>
            <Chips label={t("knows")} items={knows} />
          </div>
        </Section>
      )}
      <FollowedMessages {...thread} />
    </>
  );
}

/** Her sense of the conversation, as her next reply would have it. */
export function Thread(): ReactNode {
  const context = useLoad<ContextView>(
    `relationships/${usePersona().slug}/context`,
    Number(useKeeper().isOn),
  );
  return <Loaded load={context}>{(thread) => <Overview {...thread} />}</Loaded>;
}
