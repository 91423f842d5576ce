import { expect, test } from "vitest";
import { useInstall } from "./install.ts";
import { documented } from "./openapi.ts";
import { tokenOf } from "./rooms.ts";
import { adult } from "./server.ts";
import { eventsOf, watcher } from "./watcher.ts";
import { eventually } from "./world.ts";

const install = useInstall();

test("two people share a room through every route, as the OpenAPI document describes them", async () => {
  const [host, guest] = [await adult(install.url), await adult(install.url, { country: "BR" })];
  const [sam, ben] = [await documented(host), await documented(guest)];
  const made = await sam("POST", "/api/v1/rooms", { persona: "ana", title: " Book\nclub ", name: "Sam" });
  const room = `/api/v1/rooms/${made.id}`;
  const link = await sam("POST", `${room}/links`, {});
  const join = `/api/v1/rooms/join/${tokenOf(link)}`;
  expect(await ben("GET", join)).toMatchObject({ title: "Book club", host: "Sam" });
  expect((await guest.call("POST", join, { name: " " })).body.detail).toContain("name: must not be empty");
  const { members } = await ben("POST", join, { name: "Ben" });
  expect(await sam("GET", `${room}/links`)).toMatchObject({ links: [{ id: link.id }] });
  await sam("DELETE", `${room}/links/${link.id}`);

  const headers = { accept: "text/event-stream" };
  const tab = watcher(async (signal) => eventsOf(await guest.fetch(`${room}/live`, { headers, signal })));
  const shows = (...texts) =>
    eventually(() =>
      expect(
        tab
          .state()
          ?.page.messages.map(({ text }) => text)
          .reverse(),
      ).toEqual(texts),
    );
  await shows();
  await sam("PATCH", room, { title: "Film club" });
  install.model.next("Casablanca.");
  const { message } = await sam("POST", `${room}/messages`, { text: "Ana, pick a film" });
  await shows("Ana, pick a film", "Casablanca.");
  expect(tab.state().room.title).toBe("Film club");

  install.model.next("Amélie.");
  await sam("POST", `${room}/messages/${(await sam("GET", `${room}/live`)).mayRegenerate}/regenerate`, {});
  await shows("Ana, pick a film", "Amélie.");
  await sam("POST", `${room}/stop`, {});
  await sam("PATCH", `${room}/messages/${message.id}`, { text: "Ana, pick a movie" });
  expect((await ben("GET", `${room}/messages/search?q=movie`)).hits).toMatchObject([{ speaker: "Sam" }]);
  expect((await ben("GET", `${room}/messages/${message.id}`)).message).toMatchObject({
    own: false,
    memberId: members[0].id,
  });
  expect((await ben("GET", "/api/v1/rooms")).rooms).toMatchObject([{ last: { text: "Amélie." } }]);
  await sam("DELETE", `${room}/messages/${message.id}`);
  expect((await ben("GET", `${room}/messages`)).messages).toEqual([]);
  for (const path of ["/api/v1/rooms/7", `${room}/messages/7`, "/api/v1/rooms/%00/live"])
    expect((await guest.get(path)).status, path).toBe(404);

  await sam("DELETE", `${room}/members/${members[1].id}`);
  await tab.ended;
  expect(
    (await guest.call("POST", `${room}/messages`, { text: "I want to kill myself" })).body,
  ).toMatchObject({
    code: "not_found",
    care: { lines: expect.arrayContaining([expect.objectContaining({ contact: "188" })]) },
  });
  expect((await sam("GET", room)).members).toMatchObject([{ name: "Sam" }]);
});
