import { recordAudit } from "../accounts/audit.ts";
import { type Account, findByEmail } from "../accounts/find-by-email.ts";
import { offerAdminClaim } from "../accounts/invitations.ts";
import { makeResetLink } from "../accounts/reset-links.ts";
import { ROLES, setRole } from "../accounts/roles.ts";
import { clearSecondFactor } from "../accounts/second-factor.ts";
import type { Db, Role } from "../db/tables.ts";
import { type Command, type CommandParts, Refusal } from "./command.ts";
import { commandLine, usageOf } from "./usage.js";

// Longer than a mailed link, since it is passed on by hand.
const LINK = { hours: 24, mostPerHour: null };

const A_ROLE: Record<Role, string> = { user: "a user", analyst: "an analyst", admin: "an admin" };

async function accountOf(db: Db, email: string): Promise<Account> {
  const account = await findByEmail(db, email);
  if (!account) throw new Refusal(`No account has the e-mail ${JSON.stringify(email.trim())}.`);
  return account;
}

async function claimLink({ db, settings, clock }: CommandParts): Promise<string> {
  const claim = await offerAdminClaim(db, clock.now());
  if (!claim) throw new Refusal(`There is an admin already. ${commandLine("admin")} staff lists them.`);
  return `To become the admin, open this one-time link:\n\n  ${settings.url}/claim/${claim}`;
}

async function resetLink({ db, settings, clock }: CommandParts, typed: string): Promise<string> {
  const { id, email } = await accountOf(db, typed);
  const link = await db.transaction().execute(async (trx) => {
    const made = await makeResetLink(trx, settings.url, id, LINK, clock.now());
    if (!made) throw new Refusal(`${email} has no password to reset.`);
    await recordAudit(trx, { actorId: null, action: "reset_link_made", targetId: id }, clock.now());
    return made;
  });
  return [
    `A link for ${email}. It works once, for ${LINK.hours} hours, and any earlier one is void:`,
    `  ${link}`,
    "Whoever opens it can take the account and read its chats, so make sure who is asking.",
  ].join("\n\n");
}

async function clearTwoStep({ db, clock }: CommandParts, typed: string): Promise<string> {
  const { id, email, role } = await accountOf(db, typed);
  await db.transaction().execute(async (trx) => {
    // Thrown inside the transaction, so that they are not signed out for nothing.
    if (!(await clearSecondFactor(trx, id))) throw new Refusal(`${email} does not have two-step sign-in on.`);
    await recordAudit(trx, { actorId: null, action: "second_factor_cleared", targetId: id }, clock.now());
  });
  const next = role === "user" ? "" : " The staff pages will ask them to set it up again.";
  return `Two-step sign-in is off for ${email}, who is signed out everywhere.${next}`;
}

async function giveRole({ db, clock }: CommandParts, typed: string, role: Role): Promise<string> {
  const { id, email } = await accountOf(db, typed);
  const isChanged = await setRole(db, { actorId: null, userId: id, role }, clock.now());
  return `${email} is ${isChanged ? "now" : "already"} ${A_ROLE[role]}.`;
}

async function listStaff({ db }: CommandParts): Promise<string> {
  const staff = await db
    .selectFrom("users")
    .select(["email", "role", "twoFactorEnabled"])
    .where("role", "<>", "user")
    .orderBy("role")
    .orderBy("email")
    .execute();
  if (staff.length === 0)
    return `Nobody is staff yet. Name an admin with: ${commandLine("admin")} role <email> admin`;
  const width = Math.max(...staff.map(({ email }) => email.length));
  return staff
    .map(
      ({ email, role, twoFactorEnabled }) =>
        `${email.padEnd(width)}  ${role.padEnd("analyst".length)}  two-step ${twoFactorEnabled ? "on" : "not set up"}`,
    )
    .join("\n");
}

export const ADMIN: Command = {
  name: "admin",
  usage: usageOf("admin"),
  read([verb, email, ...rest]) {
    if (email === undefined && verb === "claim-link") return claimLink;
    if (email === undefined) return verb === "staff" ? listStaff : null;
    if (verb === "reset-link" && rest.length === 0) return (parts) => resetLink(parts, email);
    if (verb === "clear-two-step" && rest.length === 0) return (parts) => clearTwoStep(parts, email);
    const role = ROLES.find((each) => each === rest.join(" ").trim().toLowerCase());
    return verb === "role" && role ? (parts) => giveRole(parts, email, role) : null;
  },
};
