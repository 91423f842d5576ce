import { readFileSync } from "node:fs";

const manifest = JSON.parse(readFileSync(".next/server/server-reference-manifest.json", "utf8"));

/** A name is here twice if two files export it. */
export const ACTION_NAMES = Object.values(manifest.node).map(({ exportedName }) => exportedName);

/** Every server action in the build, by name. */
export const ACTIONS = Object.fromEntries(
  Object.entries(manifest.node).map(([id, action]) => {
    const page = Object.keys(action.workers)[0]
      .replace(/^app|\/page$/g, "")
      .replace(/\[\w+\]/, "ana");
    return [action.exportedName, { id, page: page || "/" }];
  }),
);

/** Calls one as a browser would. `result` is what it returned, and `payload` all that came with it. */
export async function callAction(user, name, ...args) {
  const { id, page } = ACTIONS[name];
  const response = await user.fetch(page, {
    method: "POST",
    body: args,
    headers: { "next-action": id, "content-type": "text/plain" },
  });
  const payload = await response.text();
  const result = /^\w+:(\{"ok":.*)$/m.exec(payload)?.[1];
  return { payload, status: response.status, result: result && JSON.parse(result) };
}
