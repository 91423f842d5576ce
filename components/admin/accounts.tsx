"use client";

import { Ellipsis, LogOut, ScrollText, ShieldCheck, Trash2, UserRound, UserRoundCog } from "lucide-react";
import { useRouter } from "next/navigation";
import { useFormatter, useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import type { Account } from "@/lib/accounts/directory.ts";
import { Button } from "../ui/button.tsx";
import { Menu, MenuItem } from "../ui/menu.tsx";
import { PANEL } from "../ui/section.tsx";
import { useLive } from "../ui/use-live.ts";
import { EraseQuestion, RoleQuestion, SignOutQuestion, type Viewer } from "./account-questions.tsx";
import { tagOf, useNaming } from "./who.tsx";

const QUESTIONS = { role: RoleQuestion, signOut: SignOutQuestion, erase: EraseQuestion };
const PILL = "inline-block whitespace-nowrap rounded-full px-2.5 py-0.5 font-medium text-xs";
const ROLE_LOOKS = { user: "bg-raised", analyst: "bg-success/10 text-success", admin: "bg-wash text-accent" };
const WIDE_ONLY = "whitespace-nowrap px-3 max-md:hidden";

type ActionsProps = { account: Account; viewer: Viewer };

function Actions({ account, viewer }: ActionsProps): ReactNode {
  const t = useTranslations("staff");
  const router = useRouter();
  const name = useNaming()(account);
  const isLive = useLive();
  const [opener, setOpener] = useState<HTMLElement | null>(null);
  const [asking, setAsking] = useState<keyof typeof QUESTIONS | null>(null);
  const Asked = asking && QUESTIONS[asking];
  const isSelf = account.id === viewer.id;
  const isRegistered = account.email !== null;
  const ask = (question: keyof typeof QUESTIONS) => (): void => {
    setOpener(null);
    setAsking(question);
  };

  return (
    <>
      <Button
        look="quiet"
        aria-label={t("people.manage", { name })}
        aria-haspopup="menu"
        disabled={!isLive}
        onClick={({ currentTarget }) => setOpener(currentTarget)}
      >
        <Ellipsis size={20} />
      </Button>
      {opener && (
        <Menu
          label={t("people.manage", { name })}
          quote={name}
          opener={opener}
          error={null}
          onClose={() => setOpener(null)}
        >
          {isRegistered && !(isSelf && viewer.isOnlyAdmin) && (
            <MenuItem icon={UserRoundCog} onClick={ask("role")}>
              {t("role.title")}
            </MenuItem>
          )}
          {isRegistered && (
            <MenuItem icon={LogOut} onClick={ask("signOut")}>
              {t("signOut.action")}
            </MenuItem>
          )}
          <MenuItem icon={ScrollText} onClick={() => router.push(`/admin/audit?q=${account.id}`)}>
            {t("people.history")}
          </MenuItem>
          {!isSelf && (
            <MenuItem icon={Trash2} isDangerous onClick={ask("erase")}>
              {t("erase.action")}
            </MenuItem>
          )}
        </Menu>
      )}
      {Asked && <Asked account={account} viewer={viewer} onClose={() => setAsking(null)} />}
    </>
  );
}

function Row({ account, viewer, isWaiting }: ActionsProps & { isWaiting: boolean }): ReactNode {
  const t = useTranslations("staff");
  const nameOf = useNaming();
  const { id, email, name, role, signedUpOn, hasSecondFactor } = account;
  const day = useFormatter().dateTime(new Date(signedUpOn), { dateStyle: "medium", timeZone: "UTC" });
  const rolePill = <span className={`${PILL} ${ROLE_LOOKS[role]}`}>{t(`roles.${role}`)}</span>;
  return (
    <tr>
      <th scope="row" className="w-full py-3 pl-4 text-start font-normal">
        <div className="flex items-center gap-3">
          <span
            aria-hidden
            className="grid size-9 shrink-0 place-items-center rounded-full bg-wash font-semibold text-accent uppercase max-sm:hidden"
          >
            {email ? email[0] : <UserRound size={18} />}
          </span>
          <div className="wrap-anywhere flex min-w-0 flex-col items-start gap-0.5">
            <span className="font-medium">
              <bdi>{nameOf(account)}</bdi>
              {id === viewer.id && <span className="font-normal text-muted"> {t("people.you")}</span>}
            </span>
            <span className="text-muted text-xs empty:hidden">
              {name && <bdi>{name}</bdi>}
              {name && email && " · "}
              {email && <span className="font-mono">{tagOf(id)}</span>}
            </span>
            <span
              suppressHydrationWarning
              className="mt-1 flex flex-wrap items-center gap-2 text-muted text-xs md:hidden"
            >
              {rolePill}
              {day}
              {hasSecondFactor && ` · ${t("people.secondFactor")}`}
            </span>
            {isWaiting && <span className={`mt-1 bg-notice ${PILL}`}>{t("people.waiting")}</span>}
          </div>
        </div>
      </th>
      <td className={WIDE_ONLY}>{rolePill}</td>
      <td suppressHydrationWarning className={`text-muted tabular-nums ${WIDE_ONLY}`}>
        {day}
      </td>
      <td className={WIDE_ONLY}>
        <span className={`flex items-center gap-1.5 ${hasSecondFactor ? "text-success" : "text-muted"}`}>
          {hasSecondFactor && <ShieldCheck size={16} />}
          {t(hasSecondFactor ? "people.on" : "people.off")}
        </span>
      </td>
      <td className="pr-2">
        <Actions account={account} viewer={viewer} />
      </td>
    </tr>
  );
}

type Props = { accounts: Account[]; viewer: Viewer; waitingIds: string[] };

export function Accounts({ accounts, viewer, waitingIds }: Props): ReactNode {
  const t = useTranslations("staff.people");
  return (
    <div className={`overflow-hidden ${PANEL}`}>
      <table className="w-full text-sm">
        <thead className="border-line border-b text-muted text-xs">
          <tr className="*:py-2.5 *:text-start *:font-medium">
            <th className="pl-4">{t("account")}</th>
            <th className={WIDE_ONLY}>{t("role")}</th>
            <th className={WIDE_ONLY}>{t("signedUp")}</th>
            <th className={WIDE_ONLY}>{t("secondFactor")}</th>
            <th>
              <span className="sr-only">{t("actions")}</span>
            </th>
          </tr>
        </thead>
        <tbody className="divide-y divide-line">
          {accounts.map((account) => (
            <Row
              key={account.id}
              account={account}
              viewer={viewer}
              isWaiting={waitingIds.includes(account.id)}
            />
          ))}
        </tbody>
      </table>
    </div>
  );
}
