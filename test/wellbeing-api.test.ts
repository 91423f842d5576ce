import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { CATALOGS } from "../lib/i18n/catalog.ts";
import { callAction } from "./actions.ts";
import { startAgeProvider } from "./age-provider.ts";
import { useInstall } from "./install.ts";
import { documented } from "./openapi.ts";
import { startScriptedModel } from "./scripted-model.ts";
import { adult, client, scriptedEnv, startServer } from "./server.ts";
import { firstAdmin } from "./staff.ts";
import { readyStorage } from "./storage.ts";
import { eventually } from "./world.ts";

const LOCALES = ["en", "pt"];
const put = (user, change, headers) => user.call("PUT", "/api/v1/me", change, headers);
const markIn = ({ headers }) =>
  headers
    .getSetCookie()
    .find((cookie) => cookie.includes("age_lock"))
    ?.split(";")[0];
const pageOf = async (user, path = "/", headers = {}) => (await user.fetch(path, { headers })).text();

describe("by self-declaration", () => {
  const install = useInstall();
  let admin = null;
  beforeAll(async () => {
    admin = await firstAdmin(install);
  });

  test.for(LOCALES)("the welcome says who it is for, in %s", async (locale) => {
    const page = await pageOf(client(install.url), "/", { "accept-language": locale });
    expect(page).toMatch(
      {
        en: />[^<]*18 and over, and may not suit minors/,
        pt: />[^<]*18 anos ou mais e pode não ser adequado/,
      }[locale],
    );
  });

  test("sending back an unanswered profile declares nothing, and adult: false does", async () => {
    const user = client(install.url);
    await user.signUp();
    const { body: unanswered } = await put(user, (await user.get("/api/v1/me")).body);
    expect(unanswered).toMatchObject({ adult: null, chatConsent: null, ageLock: null });

    const declared = await put(user, { adult: false });
    expect(markIn(declared)).toContain(declared.body.ageLock);
    expect((await put(user, { adult: true })).body.code).toBe("age_locked");
    expect((await user.say("hello")).body.code).toBe("age_locked");
  });

  test.for([
    ["en", "I'm in 8th grade"],
    ["pt", "tenho 16 anos"],
  ])(
    "an age given in chat closes the account and the browser, until the admin lifts it, in %s",
    async ([locale, said]) => {
      const [user, parent] = [await adult(install.url, { locale }), await adult(install.url)];
      await user.say("pomegranate");
      const refused = await user.say(said);
      expect(refused).toMatchObject({ status: 403, body: { title: CATALOGS[locale].problems.age_locked } });
      const { ageLock, email } = (await user.get("/api/v1/me")).body;
      for (const path of ["relationships", "relationships/ana/messages"])
        expect((await user.get(`/api/v1/${path}`)).body.code).toBe("age_locked");
      expect(await pageOf(user)).toContain(`>${CATALOGS[locale].barred.locked.title}<`);
      expect((await user.fetch("/settings")).status).toBe(200);

      const inThatBrowser = ({ cookie }) => ({ cookie: `${cookie}; ${markIn(refused)}` });
      const [guest, member] = [client(install.url), client(install.url)];
      await guest.call("POST", "/api/auth/sign-in/anonymous", {});
      await member.signUp();
      for (const again of [guest, member]) {
        expect((await put(again, { adult: true }, inThatBrowser(again))).body.code).toBe("age_locked");
        expect((await again.say("hello")).body.code).toBe("age_locked");
      }
      expect((await put(parent, { adult: true }, inThatBrowser(parent))).status).toBe(200);

      const setup = await pageOf(admin, "/setup");
      for (const shown of [email, ageLock, ">Age is only self-declared here. Brazil needs more"])
        expect(setup).toContain(shown);
      expect(setup + JSON.stringify(install.model.requests)).not.toContain(said);
      expect(setup).not.toContain("pomegranate");
      expect((await callAction(user, "unlockAge", ageLock)).result.code).toBe("admin_required");
      expect((await callAction(admin, "unlockAge", ageLock.slice(1))).result.code).toBe("lock_code_mistyped");
      await callAction(admin, "unlockAge", ageLock.toLowerCase());
      expect((await user.say("hello")).status).toBe(200);
      expect((await put(guest, { adult: true }, inThatBrowser(guest))).status).toBe(200);
    },
  );

  test.for([{ adult: false }, { chatConsent: false }])(
    "after %j they can still export and erase",
    async (change) => {
      const user = await adult(install.url);
      await user.say("hello");
      await put(user, change);
      expect((await user.fetch("/api/v1/me/export")).headers.get("content-type")).toContain("zip");
      expect((await user.call("DELETE", "/api/v1/me")).status).toBe(204);
    },
  );

  test("the notices, the time, the cap and the consent are in the API", async () => {
    const user = await adult(install.url, { dailyCapMinutes: 1 });
    const described = await documented(user);
    const { conversations } = await described("GET", "/api/v1/relationships");
    expect((await described("POST", "/api/v1/chat", { persona: "ana", text: "hi" })).notices).toMatchObject([
      { kind: "ai", text: conversations[0].aiNotice },
      { kind: "cap" },
    ]);
    const usage = await described("GET", "/api/v1/usage");
    expect([usage.days.at(-1).minutes, usage.capReached]).toEqual([1, true]);
    expect(await user.say("more")).toMatchObject({ status: 403, body: { code: "daily_cap_reached" } });
    expect((await put(user, { dailyCapMinutes: 0 })).body.detail).toContain("dailyCapMinutes");

    await put(user, { dailyCapMinutes: null, chatConsent: false });
    const fact = user.call("POST", "/api/v1/relationships/ana/facts", { text: "I like figs" });
    for (const { body } of [await fact, await user.say("more"), await user.importChat("{}")])
      expect(body.code).toBe("consent_withdrawn");
    await put(user, { chatConsent: true });
    expect((await user.say("more")).status).toBe(200);
  });
});

describe("with an age check", async () => {
  const provider = await startAgeProvider();
  afterAll(provider.close);
  const install = useInstall(provider.env);

  test.for(LOCALES)("only a pass opens the chat, and each refusal has its screen, in %s", async (locale) => {
    const user = await adult(install.url, { locale, country: "BR" });
    for (const [answer, code] of [
      ["drop", "age_check_unavailable"],
      [500, "age_check_unavailable"],
      [{ status: "maybe" }, "age_check_unavailable"],
      [{ status: "pending", url: "javascript:void 0" }, "age_check_unavailable"],
      [{ status: "failed" }, "age_check_failed"],
      [undefined, "age_check_required"],
    ]) {
      provider.answer = answer;
      expect((await user.say("hello")).body.code).toBe(code);
      expect(await pageOf(user)).toContain(`>${CATALOGS[locale].barred[code].title}<`);
    }
    expect((await user.fetch("/chat/ana")).headers.get("location")).toBe("/");
    expect(install.model.requests).toEqual([]);
    expect(provider.asked.at(-1)).toEqual({
      authorization: "Bearer between-us",
      subject: (await user.get("/api/v1/me")).body.id,
      locale,
      country: "BR",
      returnUrl: `${install.url}/`,
    });

    await fetch((await user.say("hello")).body.detail, { redirect: "manual" });
    expect((await user.say("hello")).status).toBe(200);
    provider.answer = "drop";
    expect((await user.say("hello again")).status).toBe(200);
  });
});

test("a fresh install listens on loopback alone, and connects to nothing but its model", async () => {
  const [model, storage] = [await startScriptedModel(), await readyStorage()];
  const server = await startServer({ ...storage.env, ...scriptedEnv(model) }, [
    process.execPath,
    "--liftoff-only",
    "--import=./test/watch-network.ts",
    "bin/serve.ts",
  ]);
  onTestFinished(async () => {
    await server.stop();
    await Promise.all([model.close(), storage.remove()]);
  });
  for (const locale of LOCALES) {
    const user = await adult(server.url, { locale });
    await user.say("hello");
    for (const path of ["/chat/ana", "/settings", "/setup"]) await pageOf(user, path);
  }
  await eventually(async () =>
    expect((await client(server.url).get("/api/health")).body.pendingJobs).toBe(0),
  );

  const own = [model.url, storage.env.DATABASE_URL ?? []].flat().map((url) => new URL(url).host);
  expect(server.output.match(/(?<=listens on ).*/g)).toEqual(["127.0.0.1"]);
  expect(new Set(server.output.match(/(?<=connects to ).*/g))).toEqual(new Set(own));
});
