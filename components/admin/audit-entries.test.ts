import { NextIntlClientProvider } from "next-intl";
import { createElement } from "react";
import { renderToStaticMarkup } from "react-dom/server";
import { expect, test } from "vitest";
import { TOPIC_OF } from "../../lib/accounts/audit.ts";
import { CATALOGS } from "../../lib/i18n/catalog.ts";
import { AuditSentence } from "./audit-entries.tsx";

const ada = { id: "aaaaaaaa-1", email: "ada@example.org", isErased: false };
const gone = { id: "bbbbbbbb-2", email: null, isErased: true };

function sentence(locale, entry) {
  const onError = (error) => expect.unreachable(error.message);
  const provider = { locale, messages: CATALOGS[locale], timeZone: "UTC", onError };
  const line = createElement(AuditSentence, { entry: { actor: ada, target: gone, detail: {}, ...entry } });
  return renderToStaticMarkup(createElement(NextIntlClientProvider, provider, line)).replace(/<.*?>/g, "");
}

test.for(["en", "pt"])("every action has a sentence of its own in %s", (locale) => {
  const actions = Object.keys(TOPIC_OF);
  const sentences = actions.map((action) => sentence(locale, { action }));
  for (const each of sentences) expect(each).toMatch(/(ada@example\.org|bbbbbbbb).*\.$/);
  expect(new Set(sentences).size).toBe(actions.length);
});

test("a sentence names an erased person and the command line as such, and keeps text as text", () => {
  const demotion = { action: "request_made", detail: { kind: "remove_admin", to: "analyst" } };
  expect(sentence("pt", demotion)).toBe(
    "ada@example.org pediu para passar Conta bbbbbbbb (apagada) de admin para analista.",
  );
  const promotion = {
    action: "role_changed",
    actor: null,
    target: ada,
    detail: { from: "user", to: "admin" },
  };
  expect(sentence("en", promotion)).toBe(
    "The command line changed the role of ada@example.org from user to admin.",
  );
  expect(sentence("en", { action: "model_changed", detail: { model: "<b>{x}", host: "example.org" } })).toBe(
    "ada@example.org chose the chat model &lt;b&gt;{x}, at example.org.",
  );
});
