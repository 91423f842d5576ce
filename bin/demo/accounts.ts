import { setTimeout as sleep } from "node:timers/promises";
import { TOTP, URI } from "otpauth";
import { changeProfile } from "../../lib/accounts/people.ts";
import { setRole } from "../../lib/accounts/roles.ts";
import { SECOND } from "../../lib/config/clock.ts";
import type { Runtime } from "../../lib/runtime.ts";
import type { Filled } from "./folder.ts";

type Account = { id: string; cookie: string };

const TIME_TO_VERIFY = 3 * SECOND;

// The domain is reserved, so no mail can reach anyone.
export const emailOf = (name: string): string => `${name}@demo.example`;

async function post({ auth, settings }: Runtime, path: string, body: object, cookie = ""): Promise<Response> {
  const response = await auth.handle(`${settings.url}/api/auth${path}`, {
    method: "POST",
    headers: { "content-type": "application/json", cookie },
    body: JSON.stringify(body),
  });
  if (!response.ok) throw new Error(`${path} answered ${response.status}: ${await response.text()}`);
  return response;
}

async function accountOf(response: Response): Promise<Account> {
  const cookies = response.headers.getSetCookie().map((cookie) => cookie.split(";")[0]);
  return { id: (await response.json()).user.id, cookie: cookies.join("; ") };
}

export const signUpAsGuest = (runtime: Runtime): Promise<Account> =>
  post(runtime, "/sign-in/anonymous", {}).then(accountOf);

export const signUp = (runtime: Runtime, email: string, password: string): Promise<Account> =>
  post(runtime, "/sign-up/email", { email, password, name: "" }).then(accountOf);

/** A code works once, and the current one is about to be printed. The one before is good until this step ends. */
async function previousCode(totpKey: string): Promise<string> {
  const totp = new TOTP({ secret: totpKey });
  while (totp.remaining() < TIME_TO_VERIFY) await sleep(totp.remaining());
  return totp.generate({ timestamp: Date.now() - totp.period * SECOND });
}

async function enrol(runtime: Runtime, { cookie }: Account, password: string): Promise<string> {
  const { totpURI } = await (await post(runtime, "/two-factor/enable", { password }, cookie)).json();
  const totpKey = URI.parse(totpURI).secret.base32;
  await post(runtime, "/two-factor/verify-totp", { code: await previousCode(totpKey) }, cookie);
  return totpKey;
}

/** An admin and an analyst, each with an authenticator. */
export async function appointStaff(runtime: Runtime, password: string): Promise<Filled["staff"]> {
  const { db, clock } = runtime;
  const staff: Filled["staff"] = [];
  for (const role of ["admin", "analyst"] as const) {
    const account = await signUp(runtime, emailOf(role), password);
    await changeProfile(db, account.id, { adult: true }, clock.now());
    await setRole(db, { actorId: null, userId: account.id, role }, clock.now());
    staff.push({ email: emailOf(role), totpKey: await enrol(runtime, account, password) });
  }
  return staff;
}
