import { randomUUID } from "node:crypto";
import { describe, expect, test } from "vitest";
import { callAction } from "./actions.ts";
import { useInstall } from "./install.ts";
import { gate } from "./scripted-model.ts";
import { adult, client } from "./server.ts";
import { firstAdmin, passSecondFactor } from "./staff.ts";
import { eventsOf, watcher } from "./watcher.ts";

const withLink = (link) => ({ "x-perto-invitation": link.split("/").at(-1) });
const enterAsGuest = (user, headers = {}) => user.call("POST", "/api/auth/sign-in/anonymous", {}, headers);
const signIn = (user, email, password = "correct horse", headers = {}) =>
  user.call("POST", "/api/auth/sign-in/email", { email, password }, headers);

/** The cookies of a sign-in, of a language and of an age lock. */
async function cookiesOf(url, email, headers = {}) {
  const cookies = (await signIn(client(url, headers), email)).headers.getSetCookie();
  const visitor = client(url, headers);
  const listening = {
    async fetch(...request) {
      const response = await visitor.fetch(...request);
      cookies.push(...response.headers.getSetCookie());
      return response;
    },
  };
  await callAction(listening, "setVisitorLocale", "pt");
  await callAction(listening, "declareMinor", {});
  expect(cookies.join()).toMatch(/session_token.*locale.*age_lock/i);
  return cookies;
}
const isSecure = (cookie) => /; Secure(;|$)/.test(cookie);

describe("with open sign-up", () => {
  const install = useInstall();

  async function chattingGuest() {
    const guest = client(install.url);
    await enterAsGuest(guest);
    await guest.call("PUT", "/api/v1/me", { adult: true, locale: "pt" });
    await guest.say("remember the lighthouse");
    return guest;
  }

  test("a guest who adds an e-mail and a password keeps everything, on any device", async () => {
    const guest = await chattingGuest();
    const before = (await guest.get("/api/v1/me")).body;
    expect(before.email).toBeNull();
    expect((await guest.signUp("Kim@Example.org")).status).toBe(200);

    const phone = client(install.url);
    expect((await signIn(phone, "kim@example.org", "wrong password")).status).toBe(401);
    await signIn(phone, "KIM@example.org");
    expect((await phone.get("/api/v1/me")).body).toEqual({
      ...before,
      name: "Sam",
      email: "kim@example.org",
    });
    expect(await phone.transcript()).toContain("remember the lighthouse");
    expect(await guest.transcript()).toEqual(await phone.transcript());
  });

  test("a taken address or a short password leaves the guest as they were, and so does signing in elsewhere", async () => {
    await client(install.url).signUp("taken@example.org");
    const guest = await chattingGuest();
    const short = await guest.call("POST", "/api/auth/sign-up/email", {
      email: "new@example.org",
      password: "short",
      name: "",
    });
    expect(short.body.code).toBe("PASSWORD_TOO_SHORT");
    expect((await guest.signUp("taken@example.org")).body.code).toBe("USER_ALREADY_EXISTS_USE_ANOTHER_EMAIL");

    const stillGuest = client(install.url, { cookie: guest.cookie });
    await signIn(guest, "taken@example.org");
    expect((await stillGuest.get("/api/v1/me")).body.email).toBeNull();
    expect(await stillGuest.transcript()).toContain("remember the lighthouse");
  });

  test("the admin's link works once, and not for a guest", async () => {
    const token = install.server.claimLink().split("/").at(-1);
    expect((await callAction(await chattingGuest(), "becomeAdmin", token)).result.code).toBe(
      "sign_in_required",
    );

    const rivals = [await adult(install.url), await adult(install.url)];
    await Promise.all(rivals.map((rival) => callAction(rival, "becomeAdmin", token)));
    const roles = await Promise.all(rivals.map(async (rival) => (await rival.get("/api/v1/me")).body.role));
    expect(roles.toSorted()).toEqual(["admin", "user"]);

    // The role alone opens nothing, and neither does an API key once the session has given a code.
    const admin = rivals[roles.indexOf("admin")];
    const tryStaffWork = async (user) => [
      (await user.fetch("/setup")).headers.get("location"),
      (await callAction(user, "dismissFlag", randomUUID())).result.code,
    ];
    const refused = ["/two-step?next=%2Fsetup", "second_factor_required"];
    expect(await tryStaffWork(admin)).toEqual(refused);
    await passSecondFactor(admin);
    expect(await tryStaffWork(admin)).toEqual([null, undefined]);
    const { key } = (await admin.call("POST", "/api/auth/api-key/create", {})).body;
    expect(await tryStaffWork(client(install.url, { "x-api-key": key }))).toEqual(refused);
    expect(await tryStaffWork(client(install.url, { "x-api-key": key, cookie: admin.cookie }))).toEqual(
      refused,
    );

    const leadsTo = async (page, next) =>
      (await admin.fetch(`${page}?${new URLSearchParams({ next })}`)).headers.get("location");
    for (const page of ["/sign-in", "/two-step"])
      expect(await leadsTo(page, "/admin?a=1")).toBe("/admin?a=1");
    for (const next of [
      "//example.org",
      "/\\example.org",
      "/.//example.org",
      "/\t/example.org",
      "https://example.org",
    ])
      expect([await leadsTo("/sign-in", next), await leadsTo("/two-step", next)]).toEqual(["/", null]);
  });

  test("signing a device out cuts its stream in mid-reply, and signing out everywhere leaves API keys unless asked", async () => {
    const laptop = await adult(install.url);
    const { email } = (await laptop.get("/api/v1/me")).body;
    const [phone, tablet, stranger] = [client(install.url), client(install.url), await adult(install.url)];
    for (const device of [phone, tablet]) await signIn(device, email);
    const { key } = (await laptop.call("POST", "/api/auth/api-key/create", {})).body;
    const script = client(install.url, { "x-api-key": key });
    const statuses = () =>
      Promise.all([laptop, phone, tablet, script].map(async (each) => (await each.get("/api/v1/me")).status));

    const headers = { accept: "text/event-stream" };
    const tab = watcher(async (signal) =>
      eventsOf(await phone.fetch("/api/v1/relationships/ana/live", { headers, signal })),
    );
    const [middle, end] = [gate(), gate()];
    install.model.next("Let me see. And ", middle, "here is the private part. And ", end, "that is all.");
    await tab.shows([]);
    const said = laptop.say("tell me");
    await tab.shows(["tell me"], expect.stringContaining("Let me see."));

    const phoneId = (await phone.get("/api/auth/get-session")).body.session.id;
    const refusal = async (user, ...call) => (await callAction(user, ...call)).result.code;
    expect(await refusal(stranger, "signOutDevice", phoneId)).toBe("not_found");
    expect(await refusal(script, "signOutDevice", phoneId)).toBe("sign_in_required");
    expect(await refusal(await chattingGuest(), "signOutAllDevices", false)).toBe("sign_in_required");
    await callAction(laptop, "signOutDevice", phoneId);
    middle.open();
    await tab.ended;
    end.open();
    await said;
    expect(JSON.stringify(tab.events)).not.toContain("private part");
    expect(await statuses()).toEqual([200, 401, 200, 200]);

    await callAction(laptop, "signOutAllDevices", false);
    expect(await statuses()).toEqual([401, 401, 401, 200]);
    expect((await stranger.get("/api/v1/me")).status).toBe(200);
  });

  test("pages, the API and static files have the security headers, and plain HTTP gets no HSTS or Secure cookie", async () => {
    const claimed = { "x-forwarded-proto": "https" };
    const user = client(install.url, claimed);
    await user.signUp("plain@example.org");
    const script = /\/_next\/static\/[^"]+\.js/.exec(await (await user.fetch("/")).text())[0];
    const unstored = ["/setup", "/admin", "/two-step", "/settings", "/api/v1/me", "/api/auth/get-session"];
    for (const path of [...unstored, "/", "/nowhere", "/icon.svg", script]) {
      const headers = Object.fromEntries((await user.fetch(path)).headers);
      expect(headers, path).toMatchObject({
        "content-security-policy": expect.stringContaining("frame-ancestors 'none'"),
        "cross-origin-opener-policy": "same-origin",
        "cross-origin-resource-policy": "same-origin",
        "permissions-policy": expect.stringContaining("microphone=()"),
        "referrer-policy": "same-origin",
        "x-content-type-options": "nosniff",
        "x-frame-options": "DENY",
        ...(unstored.includes(path) && { "cache-control": expect.stringContaining("no-store") }),
      });
      expect(headers).not.toHaveProperty("strict-transport-security");
    }
    expect((await user.fetch("/")).headers.get("content-security-policy")).toContain("script-src 'nonce-");
    expect((await cookiesOf(install.url, "plain@example.org", claimed)).filter(isSecure)).toEqual([]);
  });
});

describe("with someone flagged", () => {
  const install = useInstall();

  test("only the admin sees the flag, with nothing that was said, and only the admin can clear it", async () => {
    const [admin, spammer, bystander] = [
      await firstAdmin(install),
      client(install.url),
      await adult(install.url),
    ];
    await spammer.signUp("spammer@example.org");
    await spammer.call("PUT", "/api/v1/me", { adult: true });
    for (let n = 0; n < 9; n++) await spammer.say("I painted the kitchen yellow with my neighbour");
    const isPaused = async () => (await spammer.get("/api/v1/relationships/ana")).body.paused;
    const dashboardOf = async (user) => (await user.fetch("/admin")).text();

    const page = await dashboardOf(admin);
    expect(page).toContain("spammer@example.org");
    expect(page).not.toContain("kitchen");
    expect(await dashboardOf(bystander)).not.toContain("spammer@example.org");

    const conversationId = /conversationId\\":\\"([\w-]+)/.exec(page)[1];
    for (const user of [spammer, bystander])
      expect((await callAction(user, "dismissFlag", conversationId)).result.code).toBe("admin_required");
    expect((await callAction(admin, "dismissFlag", "7")).result.code).toBe("invalid_input");
    expect((await callAction(admin, "dismissFlag", randomUUID())).result.ok).toBe(true);
    expect(await isPaused()).toBe(true);

    expect((await callAction(admin, "dismissFlag", conversationId)).result.ok).toBe(true);
    expect(await isPaused()).toBe(false);
    expect(await dashboardOf(admin)).not.toContain("spammer@example.org");
  });
});

describe("by invitation, behind a proxy", () => {
  const install = useInstall({ PERTO_SIGNUP: "invite", PERTO_TRUST_PROXY: "on" });

  test("only a link lets someone in, once, and a failed try does not spend it", async () => {
    expect((await enterAsGuest(client(install.url))).body.code).toBe("INVITATION_REQUIRED");
    expect((await client(install.url).signUp(undefined, withLink("/made-up"))).status).toBe(403);

    const admin = client(install.url);
    const claim = withLink(install.server.claimLink());
    expect((await admin.signUp("not an address", claim)).status).toBe(400);
    expect((await admin.signUp("admin@example.org", claim)).status).toBe(200);
    await callAction(admin, "becomeAdmin", Object.values(claim)[0]);
    await passSecondFactor(admin);
    const invitation = withLink((await callAction(admin, "invite")).result.value);

    const guests = [client(install.url), client(install.url), client(install.url)];
    const entries = await Promise.all(guests.map((guest) => enterAsGuest(guest, invitation)));
    expect(entries.map(({ status }) => status).sort()).toEqual([200, 403, 403]);
    expect((await enterAsGuest(client(install.url), invitation)).status).toBe(403);

    const invited = guests.find((guest) => guest.cookie);
    expect((await invited.signUp("invited@example.org")).status).toBe(200);
    expect((await callAction(invited, "becomeAdmin", Object.values(invitation)[0])).result.code).toBe(
      "link_invalid",
    );
  });

  test.for(["https", "http"])(
    "HSTS and Secure cookies follow the proxy's word that a request is %s",
    async (scheme) => {
      const forwarded = { "x-forwarded-proto": scheme };
      const { headers } = await client(install.url, forwarded).fetch("/icon.svg");
      expect(headers.has("strict-transport-security")).toBe(scheme === "https");
      for (const cookie of await cookiesOf(install.url, "invited@example.org", forwarded))
        expect(isSecure(cookie), cookie).toBe(scheme === "https");
    },
  );
});

describe("closed, at an HTTPS address, with rate limits on", () => {
  const install = useInstall({
    PERTO_SIGNUP: "closed",
    PERTO_RATE_LIMITS: "on",
    PERTO_URL: "https://perto.example",
  });

  test("only the admin gets in", async () => {
    expect((await client(install.url).signUp()).body.code).toBe("SIGN_UP_CLOSED");
    const claim = withLink(install.server.claimLink());
    expect((await client(install.url).signUp("admin@example.org", claim)).status).toBe(200);
  });

  test("every response has HSTS, and every cookie is Secure", async () => {
    for (const path of ["/", "/api/health", "/icon.svg"])
      expect((await client(install.url).fetch(path)).headers.get("strict-transport-security")).toBe(
        "max-age=31536000",
      );
    expect((await cookiesOf(install.url, "admin@example.org")).filter((cookie) => !isSecure(cookie))).toEqual(
      [],
    );
  });

  test("guessing passwords is slowed down, whatever address the guesser claims", async () => {
    const statuses = [];
    for (let n = 0; n < 11; n++) {
      statuses.push(
        (
          await signIn(client(install.url), `a${n}@example.org`, "a wild guess", {
            "x-forwarded-for": `192.0.2.${n}`,
          })
        ).status,
      );
    }
    // The admin's sign-in may count as one of the ten.
    expect(statuses.toSpliced(9, 1)).toEqual([...Array(9).fill(401), 429]);
  });
});
