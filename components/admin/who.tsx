import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { Named } from "@/lib/accounts/directory.ts";

/** Enough of an id to tell people apart, and to search by. */
export const tagOf = (id: string): string => id.slice(0, 8);

export function useNaming(): (person: Named) => string {
  const t = useTranslations("staff.who");
  return ({ id, email, isErased }) => email ?? t(isErased ? "erased" : "guest", { tag: tagOf(id) });
}

/** A person in a sentence. Null is the operator, at the command line. */
export function Who({ person }: { person: Named | null }): ReactNode {
  const t = useTranslations("staff.who");
  const nameOf = useNaming();
  return (
    <bdi className={person?.isErased ? "text-muted italic" : "font-semibold"}>
      {person ? nameOf(person) : t("operator")}
    </bdi>
  );
}

type WishProps = { kind: string; role: string; target: Named | null };

/** What a request asks for, as the end of a sentence. */
export function Wish({ kind, role, target }: WishProps): ReactNode {
  const t = useTranslations("staff.requests");
  return t.rich("wish", { kind, role, target: () => <Who person={target} /> });
}
