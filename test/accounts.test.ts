import { randomUUID } from "node:crypto";
import { describe, expect, test } from "vitest";
import { callAction } from "./actions.ts";
import { useInstall } from "./install.ts";
import { adult, client } from "./server.ts";
import { firstAdmin, passSecondFactor } from "./staff.ts";

const withLink = (link) => ({ "x-perto-invitation": link.split("/").at(-1) });
const enterAsGuest = (user, headers = {}) => user.call("POST", "/api/auth/sign-in/anonymous", {}, headers);
const signIn = (user, email, password = "correct horse", headers = {}) =>
  user.call("POST", "/api/auth/sign-in/email", { email, password }, headers);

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
    expect(roles.sort()).toEqual(["admin", "user"]);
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
    const setupOf = async (user) => (await user.fetch("/setup")).text();

    const page = await setupOf(admin);
    expect(page).toContain("spammer@example.org");
    expect(page).not.toContain("kitchen");
    expect(await setupOf(bystander)).not.toContain("spammer@example.org");

    const conversationId = /conversationId\\":\\"([\w-]+)/.exec(page)[1];
    for (const user of [spammer, bystander])
      expect((await callAction(user, "dismissFlag", conversationId)).result.code).toBe("admin_required");
    expect((await callAction(admin, "dismissFlag", "7")).result.code).toBe("invalid_input");
    expect((await callAction(admin, "dismissFlag", randomUUID())).result.ok).toBe(true);
    expect(await isPaused()).toBe(true);

    expect((await callAction(admin, "dismissFlag", conversationId)).result.ok).toBe(true);
    expect(await isPaused()).toBe(false);
    expect(await setupOf(admin)).not.toContain("spammer@example.org");
  });
});

describe("by invitation", () => {
  const install = useInstall({ PERTO_SIGNUP: "invite" });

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
    expect((await invited.signUp()).status).toBe(200);
    expect((await callAction(invited, "becomeAdmin", Object.values(invitation)[0])).result.code).toBe(
      "link_invalid",
    );
  });
});

describe("closed, with rate limits on", () => {
  const install = useInstall({ PERTO_SIGNUP: "closed", PERTO_RATE_LIMITS: "on" });

  test("only the admin gets in", async () => {
    expect((await client(install.url).signUp()).body.code).toBe("SIGN_UP_CLOSED");
    expect((await client(install.url).signUp(undefined, withLink(install.server.claimLink()))).status).toBe(
      200,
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
    expect(statuses).toEqual([...Array(10).fill(401), 429]);
  });
});
