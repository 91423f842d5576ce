import {
  BookOpen,
  Ear,
  Laugh,
  Lightbulb,
  type LucideIcon,
  MessageCircleQuestionMark,
  ThumbsUp,
  Zap,
} from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { KnowledgeView } from "@/lib/conversation/memory-views.ts";
import { Progress } from "../ui/progress.tsx";
import { Badge, Details, Empty, Rows, Section } from "../ui/section.tsx";
import { FactRows } from "./fact.tsx";

const ICONS: Record<KnowledgeView["moves"][number]["move"], LucideIcon> = {
  ask: MessageCircleQuestionMark,
  listen: Ear,
  advise: Lightbulb,
  joke: Laugh,
  story: BookOpen,
  brief: Zap,
};

// A move starts at one of these, after a success or a failure.
const GOOD_FROM = 0.6;
const POOR_UP_TO = 0.3;

/** Which kinds of reply go down well with this person. */
export function Moves({ moves, facts }: KnowledgeView): ReactNode {
  const t = useTranslations("moves");
  const insights = facts.filter(({ category }) => category === "insight");
  return (
    <>
      <Section title={t("title")} hint={t("hint")}>
        {moves.length === 0 ? (
          <Empty icon={ThumbsUp}>{t("empty")}</Empty>
        ) : (
          <Rows>
            {moves.map(({ move, score, tries }) => (
              <li key={move} className="flex items-center gap-3 px-4 py-3">
                <Badge icon={ICONS[move]} />
                <div className="flex grow flex-col gap-1.5">
                  <p className="first-letter:uppercase">{t(`names.${move}`)}</p>
                  <Progress label={t(`names.${move}`)} share={score} />
                  <Details
                    parts={[
                      t(score >= GOOD_FROM ? "good" : score <= POOR_UP_TO ? "poor" : "mixed"),
                      t("tries", { count: tries }),
                    ]}
                  />
                </div>
              </li>
            ))}
          </Rows>
        )}
      </Section>
      {insights.length > 0 && (
        <Section title={t("insights")}>
          <FactRows facts={insights} />
        </Section>
      )}
    </>
  );
}
