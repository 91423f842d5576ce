"use client";

import { ShieldMinus, ShieldPlus, Trash2 } from "lucide-react";
import { useFormatter, useTranslations } from "next-intl";
import { type ReactNode, useId, useState } from "react";
import { decideRequest } from "@/app/admin/people/actions.ts";
import type { Answer } from "@/lib/accounts/requests.ts";
import type { WaitingRequest } from "@/lib/accounts/waiting-requests.ts";
import { Button } from "../ui/button.tsx";
import { Badge, Rows, Section } from "../ui/section.tsx";
import { showToast } from "../ui/toast.tsx";
import { useLive } from "../ui/use-live.ts";
import { type Outcome, useSubmit } from "../ui/use-submit.tsx";
import { Question } from "./question.tsx";
import { Who, Wish } from "./who.tsx";

const ICONS = { erase: Trash2, grant_admin: ShieldPlus, remove_admin: ShieldMinus };

function Row({ request }: { request: WaitingRequest }): ReactNode {
  const t = useTranslations("staff");
  const format = useFormatter();
  const id = useId();
  const isLive = useLive();
  const { submit, isBusy, error } = useSubmit();
  const [isAsking, setAsking] = useState(false);
  const { kind, role, requester, target, expiresAt, answers } = request;
  const sentence = t.rich("requests.asks", {
    actor: () => <Who person={requester} />,
    wish: () => <Wish kind={kind} role={role ?? "none"} target={target} />,
  });
  async function decide(answer: Answer): Promise<Outcome> {
    const outcome = await decideRequest(request.id, answer);
    if (!outcome.ok) return outcome;
    showToast(t(`requests.answered.${answer}`));
    // The button that had the focus goes with its row.
    document.querySelector("main")?.focus({ preventScroll: true });
    return outcome;
  }

  return (
    <li className="flex flex-wrap items-center gap-3 p-4 text-sm">
      <div className="flex min-w-0 grow basis-72 items-center gap-3">
        <Badge icon={ICONS[kind]} tone={kind === "erase" ? "danger" : "accent"} />
        <div className="flex min-w-0 flex-col gap-0.5">
          <p id={id} className="wrap-anywhere">
            {sentence}
          </p>
          <p suppressHydrationWarning className="text-muted text-xs">
            {t("requests.lapses", {
              when: format.dateTime(expiresAt, { dateStyle: "medium", timeStyle: "short" }),
            })}
          </p>
          {error}
        </div>
      </div>
      <div className="ml-auto flex gap-2">
        {answers.toReversed().map((answer) => (
          <Button
            key={answer}
            look={answer === "approve" ? "primary" : "secondary"}
            aria-describedby={id}
            disabled={isBusy || !isLive}
            onClick={() => (answer === "approve" ? setAsking(true) : submit(() => decide(answer)))}
          >
            {t(`requests.answers.${answer}`)}
          </Button>
        ))}
      </div>
      {isAsking && (
        <Question
          title={t("requests.confirm")}
          subject={sentence}
          action={t("requests.answers.approve")}
          isDangerous={kind === "erase"}
          onConfirm={() => decide("approve")}
          onClose={() => setAsking(false)}
        >
          <p className="text-muted text-sm">
            {t("requests.atOnce")} {t(role ? `role.about.${role}` : "erase.consequence")}
          </p>
        </Question>
      )}
    </li>
  );
}

export function Requests({ requests }: { requests: WaitingRequest[] }): ReactNode {
  const t = useTranslations("staff.requests");
  return (
    <Section title={t("title")}>
      <Rows>
        {requests.map((request) => (
          <Row key={request.id} request={request} />
        ))}
      </Rows>
    </Section>
  );
}
