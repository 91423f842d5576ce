import { randomUUID } from "node:crypto";
import { expect, test } from "vitest";
import { eventually, useWorld } from "../../test/world.ts";
import { auditAbout } from "../accounts/read-audit.ts";
import { chooseChatModel, modelHosts } from "./choose-model.ts";

// A file that is no model, so that it starts with none and asks no hub.
const world = useWorld(() => ({ OPENAI_BASE_URL: undefined, PERTO_CHAT_MODEL: "package.json" }));

test("a choice that fails leaves the working model in use, saved, and named to users", async () => {
  const server = { kind: "server", baseUrl: world.model.url, model: "working" };
  const adminId = randomUUID();
  await chooseChatModel(world.runtime, server, adminId);
  await chooseChatModel(world.runtime, { kind: "embedded", address: "README.md" }, adminId);
  await eventually(() => expect(world.runtime.chat.failure).toContain("README.md"));
  expect(modelHosts(world.runtime)).toEqual([new URL(world.model.url).host]);
  expect(await auditAbout(world.runtime.db, adminId)).toMatchObject([{ detail: { model: "working" } }]);

  await world.restart({ PERTO_CHAT_MODEL: undefined });
  expect((await (await world.join()).say("hello")).request.model).toBe("working");
});
