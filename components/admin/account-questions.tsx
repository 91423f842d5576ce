import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import { assignRole, erasePerson, signPersonOut } from "@/app/admin/people/actions.ts";
import type { ActionResult } from "@/app/edge.ts";
import type { Account } from "@/lib/accounts/directory.ts";
import type { Role } from "@/lib/db/tables.ts";
import type { Effect } from "@/lib/privacy/two-admins.ts";
import { Segmented } from "../ui/segmented.tsx";
import { showToast } from "../ui/toast.tsx";
import type { Outcome } from "../ui/use-submit.tsx";
import { Question } from "./question.tsx";
import { Who } from "./who.tsx";

export type Viewer = { id: string; isOnlyAdmin: boolean };

type Props = { account: Account; viewer: Viewer; onClose(): void };

const ROLES: Role[] = ["user", "analyst", "admin"];
const NOTE = "rounded-2xl bg-notice px-4 py-3 text-sm";

function subjectOf(account: Account): ReactNode {
  return (
    <>
      <Who person={account} />
      <span className="block font-mono text-muted text-xs">{account.id}</span>
    </>
  );
}

/** Says what came of it, which the server decides: the number of admins may have changed since the page was drawn. */
function useTelling(done: string): (result: ActionResult<Effect>) => Outcome {
  const t = useTranslations("staff.requests");
  return (result) => {
    if (result.ok) showToast(result.value === "done" ? done : t(result.value));
    return result;
  };
}

export function RoleQuestion({ account, viewer, onClose }: Props): ReactNode {
  const t = useTranslations("staff");
  const [role, setRole] = useState(account.role);
  const tell = useTelling(t("role.done"));
  const isSelf = account.id === viewer.id;
  const touchesAdmin = (role === "admin") !== (account.role === "admin");
  const needsApproval = touchesAdmin && !isSelf && !viewer.isOnlyAdmin;
  const note = needsApproval ? "requests.needed" : isSelf ? "role.steppingDown" : "role.secondAdmin";
  return (
    <Question
      title={t("role.title")}
      subject={subjectOf(account)}
      action={t(needsApproval ? "requests.ask" : "role.title")}
      isDisabled={role === account.role}
      onConfirm={() => assignRole(account.id, role).then(tell)}
      onClose={onClose}
    >
      <Segmented<Role>
        label={t("people.role")}
        hint={t(`role.about.${role}`)}
        value={role}
        options={ROLES.map((value) => ({ value, label: t(`roles.${value}`) }))}
        onChange={setRole}
      />
      {role !== "user" && account.role === "user" && (
        <p className="text-muted text-sm">{t("role.unverified")}</p>
      )}
      {touchesAdmin && <p className={NOTE}>{t(note)}</p>}
    </Question>
  );
}

export function EraseQuestion({ account, viewer, onClose }: Props): ReactNode {
  const t = useTranslations("staff");
  const tell = useTelling(t("erase.done"));
  return (
    <Question
      title={t("erase.title")}
      subject={subjectOf(account)}
      action={t(viewer.isOnlyAdmin ? "erase.action" : "requests.ask")}
      isDangerous
      onConfirm={() => erasePerson(account.id).then(tell)}
      onClose={onClose}
    >
      <p className="text-muted text-sm">{t("erase.consequence")}</p>
      {!viewer.isOnlyAdmin && <p className={NOTE}>{t("requests.needed")}</p>}
    </Question>
  );
}

export function SignOutQuestion({ account, onClose }: Props): ReactNode {
  const t = useTranslations("staff.signOut");
  async function signOut(): Promise<Outcome> {
    const outcome = await signPersonOut(account.id);
    if (outcome.ok) showToast(t("done"));
    return outcome;
  }

  return (
    <Question
      title={t("title")}
      subject={subjectOf(account)}
      action={t("action")}
      onConfirm={signOut}
      onClose={onClose}
    >
      <p className="text-muted text-sm">{t("consequence")}</p>
    </Question>
  );
}
