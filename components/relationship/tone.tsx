import { useTranslations } from "next-intl";
import { type ReactNode, useId, useOptimistic } from "react";
import { chooseTone } from "@/app/chat/actions.ts";
import { useMessenger, useRelationship } from "../chat/context.ts";
import { usePersona } from "../ui/persona.ts";
import { outcomeOf, unwrap } from "../ui/request.ts";
import { useSubmit } from "../ui/use-submit.tsx";

const TONES = ["friendship", "romantic"] as const;

type Props = { showsProgress: boolean; isGrowing: boolean };

/** Nothing, when the persona offers friendship only. */
export function ToneChoice({ showsProgress, isGrowing }: Props): ReactNode {
  const t = useTranslations("tone");
  const id = useId();
  const { name, slug } = usePersona();
  const { store } = useMessenger();
  const { tone, romance, levelReached } = useRelationship();
  const [shown, show] = useOptimistic(tone);
  const { submit, error } = useSubmit();
  if (!romance) return null;

  const choose = (chosen: typeof tone): void =>
    submit(() => {
      show(chosen);
      return outcomeOf(
        unwrap(chooseTone(slug, chosen)).then((relationship) => store.setState({ relationship })),
      );
    });
  const from = showsProgress ? t("fromStage", { stage: romance.fromStage }) : t("fromUnseen");
  return (
    <fieldset aria-describedby={id} className="flex min-w-0 flex-col gap-2 text-sm">
      <legend className="mb-2 font-semibold text-base">{t("title")}</legend>
      <div className="grid grid-cols-2 gap-2">
        {TONES.map((option) => (
          <label
            key={option}
            className="flex min-h-11 cursor-pointer items-center gap-2 rounded-xl border border-line px-3 has-checked:border-accent has-checked:bg-wash"
          >
            <input
              type="radio"
              name={id}
              checked={shown === option}
              onChange={() => choose(option)}
              className="size-4 shrink-0 accent-accent"
            />
            {t(option)}
          </label>
        ))}
      </div>
      <p id={id} className="text-muted">
        {t("about", { name, from })} {!isGrowing && levelReached < romance.fromLevel && t("needsTrust")}
      </p>
      {error}
    </fieldset>
  );
}
