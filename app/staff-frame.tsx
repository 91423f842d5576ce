import { FlaskConical, LockKeyhole, MessageCircle } from "lucide-react";
import { redirect } from "next/navigation";
import { getTranslations } from "next-intl/server";
import type { ReactNode } from "react";
import { StaffNav } from "@/components/admin/staff-nav.tsx";
import { ModelBanner } from "@/components/chat/model-banner.tsx";
import { LinkButton } from "@/components/ui/button.tsx";
import { HelpButton } from "@/components/ui/help.tsx";
import type { Person } from "@/lib/accounts/people.ts";
import { countAwaiting } from "@/lib/accounts/waiting-requests.ts";
import { careLines } from "@/lib/care/lines.ts";
import { isDemo } from "@/lib/config/demo.ts";
import { isProblem } from "@/lib/config/problem.ts";
import { viewModels } from "@/lib/conversation/health.ts";
import { getRuntime } from "@/lib/runtime.ts";
import { countAwaitingReview } from "@/lib/studio/review.ts";
import { Heading } from "./backdrop.tsx";
import { Frame } from "./frame.tsx";
import { currentPerson } from "./session.ts";
import { requireAdmin, requireStaff } from "./staff.ts";

const WIDTH = "mx-auto w-full max-w-7xl px-4 lg:px-8";

/** With no model, the welcome would only send a newcomer back to the setup. */
async function canChat(person: Person | null): Promise<boolean> {
  return Boolean(person?.adult) || (await getRuntime()).chat.status.phase !== "missing";
}

const leadingBack = (page: string, path: string): string => `${page}?${new URLSearchParams({ next: path })}`;

export async function StaffRefusal({ path }: { path: string }): Promise<ReactNode> {
  const person = await currentPerson();
  const t = await getTranslations();
  const isAnalyst = person?.role === "analyst";
  const isSetup = path === "/setup";
  return (
    <Frame>
      <Heading icon={<LockKeyhole />} title={t(isSetup ? "admin.setup" : "staff.refused.title")}>
        {t(isAnalyst ? "staff.refused.analyst" : isSetup ? "admin.adminOnly" : "staff.refused.user")}
      </Heading>
      <div className="flex flex-col gap-2 empty:hidden">
        {!person?.email && (
          <LinkButton href={leadingBack("/sign-in", path)}>{t("account.signIn")}</LinkButton>
        )}
        {isAnalyst && <LinkButton href="/admin">{t("staff.nav.dashboard")}</LinkButton>}
        {(await canChat(person)) && (
          <LinkButton look="secondary" href="/">
            {t("common.toChat")}
          </LinkButton>
        )}
      </div>
    </Frame>
  );
}

type Props = { person: Person; path: string; children: ReactNode };

async function StaffFrame({ person, path, children }: Props): Promise<ReactNode> {
  const runtime = await getRuntime();
  const t = await getTranslations();
  const isAdmin = person.role === "admin";
  const awaiting = {
    people: isAdmin ? await countAwaiting(runtime.db, person.id, runtime.clock.now()) : 0,
    personas: isAdmin ? await countAwaitingReview(runtime.db) : 0,
  };
  return (
    <div className="flex min-h-dvh flex-col bg-glow pr-[env(safe-area-inset-right)] pl-[env(safe-area-inset-left)]">
      <header className="z-10 border-line border-b bg-surface pt-[env(safe-area-inset-top)] lg:sticky lg:top-0">
        <div className={`flex flex-wrap items-center ${WIDTH}`}>
          <p className="flex h-15 items-center gap-2.5 font-semibold text-lg tracking-tight">
            <span className="size-8 bg-[url(/icon.svg)] bg-contain" />
            Perto
            <span className="rounded-full bg-wash px-2.5 py-0.5 font-medium text-accent text-xs tracking-normal">
              {t(`staff.roles.${person.role}`)}
            </span>
          </p>
          <StaffNav path={path} isAdmin={isAdmin} awaiting={awaiting} />
          <div className="-mr-2.5 ml-auto flex items-center">
            {(await canChat(person)) && (
              <LinkButton look="quiet" href="/">
                <MessageCircle size={20} />
                <span className="max-sm:sr-only">{t("common.toChat")}</span>
              </LinkButton>
            )}
            <HelpButton lines={careLines(person.country)} />
          </div>
        </div>
        {isDemo(runtime.settings) && (
          <p className="flex items-center justify-center gap-2 bg-notice px-4 py-1.5 text-[0.8125rem]">
            <FlaskConical size={16} className="shrink-0" />
            <span>
              <strong className="font-semibold">{t("staff.demo.label")}</strong> {t("staff.demo.about")}
            </span>
          </p>
        )}
      </header>
      {isAdmin && <ModelBanner models={viewModels(runtime)} />}
      <main tabIndex={-1} className={`flex flex-col gap-6 pt-6 pb-16 outline-none lg:pt-8 ${WIDTH}`}>
        {children}
      </main>
    </div>
  );
}

/**
 * The body of every staff page. `render` runs only for someone who has the role and has given a code, so a page
 * reads its data there and nowhere else. It draws the page's own `<h1>`.
 */
export async function staffPage(
  needs: "analyst" | "admin",
  path: string,
  render: (person: Person) => Promise<ReactNode>,
): Promise<ReactNode> {
  let person: Person;
  try {
    person = await (needs === "admin" ? requireAdmin() : requireStaff());
  } catch (error) {
    if (!isProblem(error)) throw error;
    if (error.code === "sign_in_required") redirect(leadingBack("/sign-in", path));
    if (error.code === "second_factor_required") redirect(leadingBack("/two-step", path));
    return <StaffRefusal path={path} />;
  }
  return (
    <StaffFrame person={person} path={path}>
      {await render(person)}
    </StaffFrame>
  );
}
