import { hash, randomUUID } from "node:crypto";
import { apiKey } from "@better-auth/api-key";
import { getEndpoints } from "better-auth/api";
import { anonymous, twoFactor } from "better-auth/plugins";
import { URI } from "otpauth";
import { describe, expect, test } from "vitest";
import { tablesMentioning } from "../../test/catalog.ts";
import { useWorld } from "../../test/world.ts";
import { DAY, HOUR, MINUTE, SECOND } from "../config/clock.ts";
import { eraseAccount } from "../privacy/erase.ts";
import { createAuth } from "./auth.ts";
import { findAccounts } from "./directory.ts";
import { deleteOldGuesses } from "./guesses.ts";
import { makeResetLink } from "./reset-links.ts";
import { clearSecondFactor, standingOf } from "./second-factor.ts";

const world = useWorld(() => ({ PERTO_RATE_LIMITS: "on" }));
const password = "correct horse";
let addresses = 0;

/** It keeps its cookies, and each of its requests comes from a new address. */
function browser(auth = world.runtime.auth) {
  const jar = new Map();
  const self = {
    jar,
    headers: () => new Headers({ cookie: [...jar].map((pair) => pair.join("=")).join("; ") }),
    async post(path, body = {}) {
      const headers = self.headers();
      headers.set("content-type", "application/json");
      headers.set("x-forwarded-for", `10.0.${++addresses >> 8}.${addresses & 255}`);
      const init = { method: "POST", headers, body: JSON.stringify(body) };
      const response = await auth.handle(`${world.runtime.settings.url}/api/auth/${path}`, init);
      for (const cookie of response.headers.getSetCookie()) {
        const [, name, value] = /^(.+?)=(.*?);/.exec(cookie);
        if (value) jar.set(name, value);
        else jar.delete(name);
      }
      const wait = Number(response.headers.get("retry-after"));
      return { ...(await response.json()), status: response.status, wait };
    },
    signIn: (email, typed = password) => self.post("sign-in/email", { email, password: typed }),
    code: (code, more = {}) => self.post("two-factor/verify-totp", { code, ...more }),
    backup: (code) => self.post("two-factor/verify-backup-code", { code }),
    who: () => auth.identify(self.headers()),
    async opensStaffPages() {
      const session = await auth.session(self.headers());
      return !!session && (await standingOf(world.runtime.db, session, world.clock.now())).opensStaffPages;
    },
  };
  return self;
}

const giveRole = (id, role) =>
  world.runtime.db.updateTable("users").set({ role }).where("id", "=", id).execute();

async function register(role = "user") {
  const [home, email] = [browser(), `${randomUUID()}@example.org`];
  const { id } = (await home.post("sign-up/email", { email, password, name: "" })).user;
  await giveRole(id, role);
  return { home, email, id };
}

async function enrolled(role = "user") {
  const account = await register(role);
  const { totpURI, backupCodes } = await account.home.post("two-factor/enable", { password });
  const app = URI.parse(totpURI);
  const first = app.generate();
  expect((await account.home.code(first)).status).toBe(200);
  // A step ahead is allowed, for a phone whose clock is fast.
  const next = () => app.generate({ timestamp: Date.now() + 30 * SECOND });
  return { ...account, app, first, next, backupCodes };
}

async function resetPassword(from, id, newPassword) {
  const { db, settings } = world.runtime;
  const link = await makeResetLink(db, settings.url, id, { hours: 1, mostPerHour: null }, world.clock.now());
  const token = /[\w-]+$/.exec(link)[0];
  expect((await from.post("reset-password", { token, newPassword })).status).toBe(200);
}

const audited = async (id) =>
  (await world.runtime.db.selectFrom("auditLog").select("action").where("targetId", "=", id).execute())
    .map(({ action }) => action)
    .sort();

describe("two-step sign-in", () => {
  test("enrolling takes the password and the app's code, ends other sessions, and stores nothing plain", async () => {
    const { home, email, id } = await register("admin");
    const earlier = browser();
    await earlier.signIn(email);
    expect((await home.post("two-factor/enable", { password: "a guess" })).code).toBe("INVALID_PASSWORD");
    const { totpURI, backupCodes } = await home.post("two-factor/enable", { password });
    const app = URI.parse(totpURI);
    expect(app).toMatchObject({ issuer: "Perto", label: email });
    expect((await home.backup(backupCodes[0])).code).toBe("TOTP_NOT_ENABLED");
    expect(await home.opensStaffPages()).toBe(false);

    expect((await home.code(app.generate().replace(/^.../, "\u200e $& ").concat("\n"))).status).toBe(200);
    expect([await home.opensStaffPages(), await earlier.who()]).toEqual([true, null]);
    expect(await audited(id)).toEqual(["second_factor_enrolled"]);
    const secrets = [app.secret.base32, app.secret.utf8, app.secret.hex.toLowerCase(), ...backupCodes];
    expect(await tablesMentioning(world.runtime.db, secrets)).toEqual([]);
  });

  test("signing in needs a code, which works once, and no device is ever trusted", async () => {
    const { email, id, first, next, backupCodes } = await enrolled();
    const rivals = [browser(), browser()];
    for (const rival of rivals) expect((await rival.signIn(email)).twoFactorRedirect).toBe(true);
    expect(await rivals[0].who()).toBeNull();
    expect((await rivals[0].code(first)).code).toBe("CODE_USED");

    const code = next();
    const answers = await Promise.all(rivals.map((rival) => rival.code(code, { trustDevice: true })));
    expect(answers.map(({ status }) => status).sort()).toEqual([200, 401]);
    const [winner, loser] = answers[0].status === 200 ? rivals : rivals.toReversed();
    expect([await winner.who(), await loser.who()]).toEqual([id, null]);

    expect((await loser.backup(` ${backupCodes[0].toUpperCase().replace("-", " ")}`)).status).toBe(200);
    expect(await loser.opensStaffPages()).toBe(true);
    await winner.post("sign-out");
    expect((await winner.signIn(email)).twoFactorRedirect).toBe(true);
    expect((await winner.backup(backupCodes[0])).code).toBe("INVALID_BACKUP_CODE");
    expect((await browser().backup(backupCodes[1])).code).toBe("SIGN_IN_AGAIN");
    expect(await audited(id)).toEqual([]);
  });

  test("a code opens staff pages for 12 hours, to that session alone and in the role that it had", async () => {
    const { home, id, backupCodes } = await enrolled();
    await giveRole(id, "analyst");
    expect(await home.opensStaffPages()).toBe(false);
    await home.backup(backupCodes[0]);
    world.clock.advance(12 * HOUR - SECOND);
    expect(await home.opensStaffPages()).toBe(true);

    const withKey = home.headers();
    withKey.set("x-api-key", (await home.post("api-key/create")).key);
    expect(await world.runtime.auth.identify(withKey)).toBe(id);
    expect(await world.runtime.auth.session(withKey)).toBeNull();
    world.clock.advance(SECOND);
    expect(await home.opensStaffPages()).toBe(false);
  });

  test("a session and the password cannot replace it, renew its backup codes or turn it off", async () => {
    const { home, email, id, next, backupCodes } = await enrolled("analyst");
    world.clock.advance(5 * MINUTE);
    const change = (path) => home.post(`two-factor/${path}`, { password });
    expect((await change("enable")).code).toBe("TOTP_ALREADY_ENABLED");
    expect((await change("generate-backup-codes")).code).toBe("CODE_REQUIRED");
    expect((await change("disable")).code).toBe("CODE_REQUIRED");

    await home.code(next());
    const renewed = (await change("generate-backup-codes")).backupCodes;
    expect([(await home.backup(backupCodes[0])).status, (await home.backup(renewed[0])).status]).toEqual([
      401, 200,
    ]);
    expect(await world.runtime.auth.backupCodesLeft(id)).toBe(9);
    expect((await change("disable")).status).toBe(200);
    expect(await home.opensStaffPages()).toBe(false);
    expect((await browser().signIn(email)).user.id).toBe(id);
    expect(await audited(id)).toEqual(["second_factor_cleared", "second_factor_enrolled"]);
  });

  test("guesses at a code are counted for the account, in a session or at sign-in, until it is cleared", async () => {
    const { home, email, id, next } = await enrolled();
    const tries = await Promise.all([..."abcdefgh"].map((letter) => home.backup(letter.repeat(10))));
    expect(tries.map(({ status }) => status).sort()).toEqual([...Array(5).fill(401), 429, 429, 429]);
    const phone = browser();
    await phone.signIn(email);
    expect(await phone.code(next())).toMatchObject({ code: "TOO_MANY_GUESSES", wait: 60 });
    for (const code of [123456, "", "12345\0x"]) expect((await phone.code(code)).status).toBe(400);
    world.clock.advance(MINUTE);
    expect((await phone.code(next())).status).toBe(200);

    expect(await clearSecondFactor(world.runtime.db, id)).toBe(true);
    expect([await home.who(), await phone.who()]).toEqual([null, null]);
    expect((await phone.signIn(email)).user.id).toBe(id);
  });

  test("a new password, changed or reset, ends other sessions and half-done sign-ins, and a code is still needed", async () => {
    const { home, email, id, backupCodes } = await enrolled();
    const [phone, halfway] = [browser(), browser()];
    await phone.signIn(email);
    await phone.backup(backupCodes[0]);
    await halfway.signIn(email);
    const change = { currentPassword: password, newPassword: "battery staple", revokeOtherSessions: false };
    await home.post("change-password", change);
    expect([await home.who(), await phone.who()]).toEqual([id, null]);
    expect((await halfway.backup(backupCodes[1])).code).toBe("SIGN_IN_AGAIN");

    await halfway.signIn(email, "battery staple");
    await resetPassword(phone, id, password);
    expect((await halfway.backup(backupCodes[1])).code).toBe("SIGN_IN_AGAIN");
    expect((await phone.signIn(email)).twoFactorRedirect).toBe(true);
    expect([await home.who(), await phone.who()]).toEqual([null, null]);
  });

  test("an enrolment that the old password began cannot be finished after a new one", async () => {
    const { home, email } = await register("admin");
    const intruder = browser();
    await intruder.signIn(email);
    const app = URI.parse((await intruder.post("two-factor/enable", { password })).totpURI);
    await home.post("change-password", { currentPassword: password, newPassword: "battery staple" });
    expect((await home.code(app.generate())).code).toBe("TOTP_NOT_ENABLED");
    expect(await home.opensStaffPages()).toBe(false);
  });
});

describe("guessing a password", () => {
  const guess = async (email, auth = undefined) => {
    const { status, code, message, wait } = await browser(auth).signIn(email, "a wild guess");
    return { status, code, message, wait };
  };
  const spendFreeGuesses = (email) => Promise.all(Array.from({ length: 5 }, () => guess(email)));

  test("is slowed from any address and on any instance, just the same with no such account", async () => {
    const { email } = await register();
    const elsewhere = createAuth(world.runtime);
    const both = [email, "nobody@example.org"];
    for (const each of both) await spendFreeGuesses(each.toUpperCase());
    for (const minutes of [1, 2, 4, 8, 15, 15]) {
      const [real, madeUp] = [await guess(both[0], elsewhere), await guess(both[1], elsewhere)];
      expect(real).toMatchObject({ status: 429, wait: minutes * 60 });
      expect(madeUp).toEqual(real);
      world.clock.advance(minutes * MINUTE);
      for (const each of both) expect((await guess(each)).status).toBe(401);
    }
    const unlimited = createAuth({
      ...world.runtime,
      settings: { ...world.runtime.settings, rateLimits: false },
    });
    expect((await guess(email, unlimited)).status).toBe(401);

    world.clock.advance(DAY);
    await deleteOldGuesses(world.runtime.db, world.clock.now());
    expect(await world.runtime.db.selectFrom("guesses").selectAll().execute()).toEqual([]);
  });

  test("keeps the owner neither from a browser that they have used nor from a reset, and goes with an erasure", async () => {
    const [{ home, email, id }, other] = [await register(), await register()];
    await home.post("sign-out");
    await spendFreeGuesses(email);
    expect((await other.home.signIn(email)).status).toBe(429);
    expect((await home.signIn(email)).status).toBe(200);

    const phone = browser();
    await resetPassword(phone, id, password);
    // Whoever had the old password is a stranger again.
    await Promise.all(Array.from({ length: 5 }, () => home.signIn(email, "a wild guess")));
    expect((await guess(email)).status).toBe(429);
    expect((await phone.signIn(email)).status).toBe(200);

    // A stolen session gets no more tries than anyone, and a request with no guess in it costs none.
    const change = async (newPassword) =>
      (await phone.post("change-password", { currentPassword: "a guess", newPassword })).status;
    for (let n = 0; n < 6; n++) expect(await change("short")).toBe(400);
    await Promise.all(
      Array.from({ length: 5 }, () => phone.post("two-factor/enable", { password: "a guess" })),
    );
    expect(await change("battery staple")).toBe(429);

    expect(await tablesMentioning(world.runtime.db, [hash("sha256", email)])).toEqual(["perto.guesses"]);
    await eraseAccount(world.runtime, id);
    expect(await tablesMentioning(world.runtime.db, [hash("sha256", email)])).toEqual([]);
  });
});

test("an account is found by its name, however the accents were encoded at sign-up", async () => {
  const account = { email: `${randomUUID()}@example.org`, password, name: "João".normalize("NFD") };
  const { id } = (await browser().post("sign-up/email", account)).user;
  const { items } = await findAccounts(world.runtime.db, { q: "joão", kind: "all", page: 1 });
  expect(items).toMatchObject([{ id }]);
});

test("of better-auth's endpoints, only these are served", async () => {
  const { api } = getEndpoints({}, { plugins: [anonymous(), apiKey(), twoFactor()] });
  const paths = Object.values(api).flatMap(({ path }) => path ?? []);
  const served = [];
  for (const path of [...paths, "/sign-out/", "/sign-%6fut"]) {
    const asked = world.runtime.auth.handle(`${world.runtime.settings.url}/api/auth${path}`, {
      method: "POST",
    });
    await asked.then(
      () => served.push(path),
      (error) => expect(error.code).toBe("not_found"),
    );
  }
  expect(paths).toContain("/two-factor/get-totp-uri");
  expect(served.sort()).toEqual([
    "/api-key/create",
    "/api-key/delete",
    "/api-key/list",
    "/change-password",
    "/get-session",
    "/request-password-reset",
    "/reset-password",
    "/sign-in/anonymous",
    "/sign-in/email",
    "/sign-out",
    "/sign-up/email",
    "/two-factor/disable",
    "/two-factor/enable",
    "/two-factor/generate-backup-codes",
    "/two-factor/verify-backup-code",
    "/two-factor/verify-totp",
  ]);
});
