import { expect } from "@playwright/test";
import { callAction } from "../test/actions.ts";
import { passSecondFactor as passAsClient } from "../test/staff.ts";

const clients = new WeakMap();

/** The HTTP tests' kind of client, with the page's cookies. */
function clientOf(page, url) {
  const user = clients.get(page.context()) ?? {};
  clients.set(page.context(), user);
  user.fetch = (path, { method, body, headers }) =>
    page.request.fetch(url + path, { method, headers, data: JSON.stringify(body) });
  user.call = async (method, path, body, headers = {}) => {
    const init = { method, body, headers: { "content-type": "application/json", ...headers } };
    const response = await user.fetch(path, init);
    return { status: response.status(), body: await response.json() };
  };
  return user;
}

/** As in test/staff.ts, for whoever is signed in on the page. It opens nothing. */
export const passSecondFactor = (page, server = { url: new URL(page.url()).origin }) =>
  passAsClient(clientOf(page, server.url));

/** Registers a newcomer or the page's guest, claims the role and enrols, all without a screen. Then opens /setup. */
export async function firstAdmin(page, server, email = "admin@example.org") {
  await expect.poll(server.claimLink).toBeTruthy();
  const token = server.claimLink().split("/").at(-1);
  const admin = clientOf(page, server.url);
  const account = { email, password: "correct horse", name: "" };
  await admin.call("POST", "/api/auth/sign-up/email", account, { "x-perto-invitation": token });
  expect((await callAction(admin, "becomeAdmin", token)).result.ok).toBe(true);
  await passAsClient(admin);
  await page.goto(`${server.url}/setup`);
  return admin;
}
