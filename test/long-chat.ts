const FIRST_AT = Date.parse("2024-01-01T09:00:00Z");

/** A chat file of "note 1" to "note <count>", ten minutes apart. The odd ones are the user's. */
export function longChatFile(count, textOf = (number) => `note ${number}`) {
  return Array.from({ length: count }, (_, index) =>
    JSON.stringify({
      name: index % 2 ? "Ana" : "Sam",
      is_user: index % 2 === 0,
      send_date: FIRST_AT + index * 600_000,
      mes: textOf(index + 1),
    }),
  ).join("\n");
}

/**
 * Imports such a chat, which lands before her greeting. `user` is a client of `test/server.ts`, or
 * Playwright's `page.request`.
 */
export async function giveLongChat(user, count, { persona = "ana", textOf = undefined, url = "" } = {}) {
  const path = `${url}/api/v1/relationships/${persona}/import`;
  const body = new FormData();
  body.set("file", new File([longChatFile(count, textOf)], "chat.jsonl"));
  const response = await (user.post
    ? user.post(path, { multipart: body })
    : user.fetch(path, { method: "POST", body }));
  const report = await response.json();
  if (report.imported !== count) throw new Error(`The import gave ${JSON.stringify(report)}`);
}
