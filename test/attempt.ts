import { en } from "../lib/i18n/en/index.ts";
import { claimingToBe } from "./access.ts";
import { callAction } from "./actions.ts";
import { unzip } from "./exports.ts";

const REFUSALS = {
  sign_in_required: "not signed in",
  staff_required: "wrong role",
  admin_required: "wrong role",
  second_factor_required: "no code",
  cross_origin: "other site",
  not_found: "not found",
  internal: "broken",
};

const TURNED_AWAY = [en.staff.refused.user, en.staff.refused.analyst, en.admin.adminOnly];
const BY_STATUS = { 401: "not signed in", 404: "not found" };

const outcomeOf = (code) => REFUSALS[code] ?? "let in";

function outcomeOfPage(response, text) {
  const sentTo = response.headers.get("location")?.split("?")[0];
  if (sentTo === "/" || sentTo === "/sign-in") return "not signed in";
  if (sentTo === "/two-step") return "no code";
  if (response.status >= 500) return "broken";
  if (response.status === 404) return "not found";
  // Every page carries the catalog, but only a refusal has one of these as a paragraph.
  return TURNED_AWAY.some((words) => text.includes(`>${words}</p>`)) ? "wrong role" : "let in";
}

export const pathOf = ({ what }, { persona = "ana", slug, id, roomId }) =>
  what
    .replace("[persona]", persona)
    .replace("[room]", roomId)
    .replace("[slug]", slug)
    .replace(/\[.+?\]/, id);

/** Tries one line of the table on the ids in `on`. `text` is all that came back, a zip unpacked. */
export async function attempt(user, door, on) {
  const { how, what, input } = door;
  if (how === "action") {
    const { result, payload, status } = await callAction(user, what, ...input(on));
    return { outcome: status >= 500 ? "broken" : outcomeOf(result?.code), text: payload };
  }
  if (how === "auth") {
    const response = await user.fetch(`/api/auth/${what}`, input && { method: "POST", body: input(on)[0] });
    const outcome = response.status >= 500 ? "broken" : (BY_STATUS[response.status] ?? "let in");
    return { outcome, text: await response.text() };
  }
  const query = new URLSearchParams({
    ...claimingToBe(on),
    persona: on.persona ?? "ana",
    q: on.q ?? "secret fruit",
  });
  const response = await user.fetch(`${pathOf(door, on)}?${query}`, {
    method: how === "page" || how === "ANY" ? "GET" : how,
    body: input instanceof FormData ? input : input && { ...claimingToBe(on), ...input },
  });
  const type = response.headers.get("content-type");
  const text =
    type === "application/zip" ? Object.values(unzip(await response.bytes())).join() : await response.text();
  const outcome =
    type === "application/problem+json" ? outcomeOf(JSON.parse(text).code) : outcomeOfPage(response, text);
  return { outcome, text };
}

/** By name, so that a failure says which. */
export async function outcomes(user, doors, on) {
  const tries = doors.map(async (door) => [door.name, (await attempt(user, door, on)).outcome]);
  return Object.fromEntries(await Promise.all(tries));
}

export const each = (doors, outcome) => Object.fromEntries(doors.map(({ name }) => [name, outcome]));
