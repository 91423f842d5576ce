import { UserRoundSearch } from "lucide-react";
import type { Metadata } from "next";
import { getTranslations } from "next-intl/server";
import type { ReactNode } from "react";
import { z } from "zod";
import { Accounts } from "@/components/admin/accounts.tsx";
import { Choice, Filters } from "@/components/admin/filters.tsx";
import { Invitations } from "@/components/admin/invitations.tsx";
import { PageTitle } from "@/components/admin/page-title.tsx";
import { Pager } from "@/components/admin/pager.tsx";
import { Requests } from "@/components/admin/requests.tsx";
import { Field } from "@/components/ui/field.tsx";
import { Empty, Section } from "@/components/ui/section.tsx";
import { adminIds } from "@/lib/accounts/admins.ts";
import { ACCOUNT_KINDS, findAccounts } from "@/lib/accounts/directory.ts";
import { listInvitations } from "@/lib/accounts/invitations.ts";
import { listQuerySchema, MAX_SEARCH_LENGTH, readQuery } from "@/lib/accounts/list-query.ts";
import { listRequests } from "@/lib/accounts/waiting-requests.ts";
import { getRuntime } from "@/lib/runtime.ts";
import { staffPage } from "../../staff-frame.tsx";

const PATH = "/admin/people";

const querySchema = listQuerySchema.extend({ kind: z.enum(ACCOUNT_KINDS).default("all") });

export async function generateMetadata(): Promise<Metadata> {
  return { title: (await getTranslations("staff.nav"))("people") };
}

export default function PeoplePage({ searchParams }: PageProps<"/admin/people">): Promise<ReactNode> {
  return staffPage("admin", PATH, async ({ id }) => {
    const { db, clock, settings } = await getRuntime();
    const t = await getTranslations("staff");
    const { query, ignored } = readQuery(querySchema, await searchParams);
    const { items, ...place } = await findAccounts(db, query);
    const requests = await listRequests(db, id, clock.now());
    const viewer = { id, isOnlyAdmin: (await adminIds(db)).length === 1 };
    return (
      <>
        <PageTitle title={t("nav.people")}>
          {t("people.about")} {t(viewer.isOnlyAdmin ? "people.alone" : "people.together")}
        </PageTitle>
        {requests.length > 0 && <Requests requests={requests} />}
        <div className="grid grid-cols-1 items-start gap-6 xl:grid-cols-[minmax(0,1fr)_21rem]">
          <Section title={t("people.accounts")}>
            <Filters path={PATH} isSet={query.q !== "" || query.kind !== "all"} ignored={ignored}>
              <Field
                label={t("filters.person")}
                type="search"
                name="q"
                defaultValue={query.q}
                maxLength={MAX_SEARCH_LENGTH}
              />
              <Choice
                label={t("filters.show")}
                name="kind"
                value={query.kind}
                options={ACCOUNT_KINDS.map((kind) => [kind, t(`people.kinds.${kind}`)])}
              />
            </Filters>
            {items.length > 0 ? (
              <Accounts
                accounts={items}
                viewer={viewer}
                waitingIds={requests.map(({ target }) => target.id)}
              />
            ) : (
              <Empty icon={UserRoundSearch}>{t("people.nobody")}</Empty>
            )}
            <Pager
              path={PATH}
              query={query}
              place={place}
              total={t("people.total", { count: place.total })}
            />
          </Section>
          <Invitations policy={settings.signup} invitations={await listInvitations(db, clock.now())} />
        </div>
      </>
    );
  });
}
