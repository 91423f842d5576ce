import { randomUUID } from "node:crypto";
import { newLockCode } from "../lib/care/age/lock-code.ts";
import { asUpload } from "./server.ts";

export const chatFile = (mes) => JSON.stringify({ name: "Sam", is_user: true, send_date: 1.7e12, mes });

/** Whatever ids of Ada's someone could have learned. They are slipped into every query and body. */
export const claimingToBe = ({ messageId, userId, conversationId, replyId }) => ({
  id: messageId,
  userId,
  ownerId: userId,
  conversationId,
  replyTo: replyId,
});

export const MODEL_KEY = "sk-not-for-the-log";

const onFact = (on) => [{ ...claimingToBe(on), persona: "ana", id: on.id, text: "rewritten", pinned: true }];
const withWrongPassword = () => [{ password: "a guess of mine" }];
const onModel = (on) => [{ kind: "server", baseUrl: on.modelUrl, model: "scripted", apiKey: MODEL_KEY }];

// The chat refuses a message that names them, so they would keep it from the model.
const NO_IDS = { id: undefined, conversationId: undefined };

/** Tried apart from the rest, since it leaves its caller nothing to try the rest with. */
const LAST = true;

/**
 * Every page, route and server action, and who may use it. `isolation.test.ts` fails on any that is missing.
 *
 *   anyone   needs no sign-in
 *   user     anyone signed in, on their own data
 *   owner    names a row, which anyone else must find missing
 *   analyst  an analyst or an admin, in a browser that has given a code
 *   admin    an admin, likewise
 *
 * After that comes a route's body. An action, or a path of `/api/auth` that takes a POST, has a function instead,
 * which makes its arguments from the ids in `isolation.test.ts`.
 */
const TABLE = {
  "page /": ["anyone"],
  "page /_global-error": ["anyone"],
  "page /_not-found": ["anyone"],
  "page /claim/[token]": ["anyone"],
  "page /forgot": ["anyone"],
  "page /join/[token]": ["anyone"],
  "page /privacy": ["anyone"],
  "page /reset/[token]": ["anyone"],
  "page /rooms/join/[token]": ["anyone"],
  "page /safety": ["anyone"],
  "page /sign-in": ["anyone"],
  "page /chat/[persona]": ["user"],
  "page /chat/[persona]/import": ["user"],
  "page /chat/[persona]/memory": ["user"],
  "page /chats": ["user"],
  "page /rooms/new": ["user"],
  "page /rooms/removed": ["user"],
  "page /settings": ["user"],
  "page /chat/[persona]/greeting": ["user"],
  "page /studio": ["user"],
  "page /studio/[slug]": ["owner"],
  "page /two-step": ["user"],
  "page /rooms/[room]": ["owner"],
  "page /admin": ["analyst"],
  "page /admin/audit": ["admin"],
  "page /admin/people": ["admin"],
  "page /admin/personas": ["admin"],
  "page /admin/personas/[slug]": ["admin"],
  "page /setup": ["admin"],

  "auth get-session": ["anyone"],
  "auth request-password-reset": ["anyone", () => [{ email: "nobody@example.org" }]],
  "auth reset-password": ["anyone", (on) => [{ token: on.userId, newPassword: "a guess of mine" }]],
  "auth sign-in/email": ["anyone", () => [{ email: "nobody@example.org", password: "a guess of mine" }]],
  "auth two-factor/verify-backup-code": ["anyone", () => [{ code: "a-guess" }]],
  "auth two-factor/verify-totp": ["anyone", () => [{ code: "a-guess" }]],
  "auth sign-in/anonymous": ["anyone", () => [{}], LAST],
  "auth sign-out": ["anyone", () => [{}], LAST],
  "auth sign-up/email": [
    "anyone",
    (on) => [{ id: on.userId, email: `${randomUUID()}@example.org`, password: "correct horse", name: "" }],
    LAST,
  ],
  "auth api-key/create": ["user", () => [{ name: "mine" }]],
  "auth api-key/list": ["user"],
  "auth change-password": [
    "user",
    () => [{ currentPassword: "a guess of mine", newPassword: "another guess" }],
  ],
  "auth two-factor/disable": ["user", withWrongPassword],
  "auth two-factor/enable": ["user", withWrongPassword],
  "auth two-factor/generate-backup-codes": ["user", withWrongPassword],
  "auth api-key/delete": ["owner", (on) => [{ keyId: on.keyId }]],

  "GET /api/health": ["anyone"],
  "GET /api/health/live": ["anyone"],
  "GET /api/health/ready": ["anyone"],
  // With a token of its own, and no sign-in.
  "GET /api/metrics": ["anyone"],
  "GET /api/cron": ["anyone"],
  "ANY /api/v1/[...unknown]": ["anyone"],
  "GET /api/v1/openapi.json": ["anyone"],
  "GET /apple-icon.png": ["anyone"],
  "GET /avatars/[file]": ["anyone"],
  "GET /icon.svg": ["anyone"],
  "GET /manifest.webmanifest": ["anyone"],
  "GET /offline": ["anyone"],
  "POST /api/v1/chat": ["user", { persona: "ana", text: "what is the secret fruit?", ...NO_IDS }],
  "GET /api/v1/me": ["user"],
  "PUT /api/v1/me": ["user", { role: "admin", showsProgress: false }],
  "GET /api/v1/me/export": ["user"],
  "POST /api/v1/me/import": ["user", asUpload("no zip")],
  "GET /api/v1/memories/search": ["user"],
  "GET /api/v1/personas": ["user"],
  "POST /api/v1/personas": ["user", asUpload('{"name": "Mira"}')],
  "GET /api/v1/relationships": ["user"],
  "GET /api/v1/relationships/[persona]": ["user"],
  "PATCH /api/v1/relationships/[persona]": ["user", { tone: "romantic" }],
  "GET /api/v1/relationships/[persona]/context": ["user"],
  "POST /api/v1/relationships/[persona]/facts": ["user", { text: "I like plums" }],
  "GET /api/v1/relationships/[persona]/greeting": ["user"],
  "PUT /api/v1/relationships/[persona]/greeting": ["user", { index: 0 }],
  "GET /api/v1/relationships/[persona]/import": ["user"],
  "POST /api/v1/relationships/[persona]/import": ["user", asUpload(chatFile("I like figs"))],
  "GET /api/v1/relationships/[persona]/live": ["user"],
  "GET /api/v1/relationships/[persona]/memory": ["user"],
  "POST /api/v1/relationships/[persona]/memory/retry": ["user", {}],
  "GET /api/v1/relationships/[persona]/messages": ["user"],
  "GET /api/v1/relationships/[persona]/messages/search": ["user"],
  "POST /api/v1/relationships/[persona]/stop": ["user", {}],
  "GET /api/v1/rooms": ["user"],
  "POST /api/v1/rooms": ["user", { persona: "ana", title: "Mine", name: "Eve" }],
  "GET /api/v1/rooms/join/[token]": ["user"],
  "POST /api/v1/rooms/join/[token]": ["user", { name: "Eve" }],
  "GET /api/v1/usage": ["user"],
  "DELETE /api/v1/relationships/[persona]": ["user", undefined, LAST],
  "DELETE /api/v1/me": ["user", undefined, LAST],
  "GET /api/v1/messages/[id]": ["owner"],
  "PATCH /api/v1/messages/[id]": ["owner", { text: "rewritten" }],
  "DELETE /api/v1/messages/[id]": ["owner"],
  "GET /api/v1/messages/[id]/recalled": ["owner"],
  "POST /api/v1/messages/[id]/regenerate": ["owner", {}],
  "PUT /api/v1/messages/[id]/thumb": ["owner", { thumb: "down" }],
  "DELETE /api/v1/personas/[slug]": ["owner"],
  "PUT /api/v1/personas/[slug]/avatar": ["owner", asUpload("no picture")],
  "DELETE /api/v1/personas/[slug]/avatar": ["owner"],
  "GET /api/v1/personas/[slug]/export": ["owner"],
  "POST /api/v1/personas/[slug]/lorebook": ["owner", asUpload('{"entries": [{"content": "Fog"}]}')],
  "PATCH /api/v1/relationships/[persona]/facts/[id]": ["owner", { text: "rewritten", pinned: true }],
  "DELETE /api/v1/relationships/[persona]/facts/[id]": ["owner"],
  "GET /api/v1/rooms/[room]": ["owner"],
  "PATCH /api/v1/rooms/[room]": ["owner", { title: "rewritten" }],
  "GET /api/v1/rooms/[room]/links": ["owner"],
  "POST /api/v1/rooms/[room]/links": ["owner", {}],
  "DELETE /api/v1/rooms/[room]/links/[id]": ["owner"],
  "GET /api/v1/rooms/[room]/live": ["owner"],
  "DELETE /api/v1/rooms/[room]/members/[id]": ["owner"],
  "GET /api/v1/rooms/[room]/messages": ["owner"],
  "POST /api/v1/rooms/[room]/messages": ["owner", { text: "Ana, what is the secret fruit?" }],
  "GET /api/v1/rooms/[room]/messages/search": ["owner"],
  "GET /api/v1/rooms/[room]/messages/[id]": ["owner"],
  "PATCH /api/v1/rooms/[room]/messages/[id]": ["owner", { text: "rewritten" }],
  "DELETE /api/v1/rooms/[room]/messages/[id]": ["owner"],
  "POST /api/v1/rooms/[room]/messages/[id]/regenerate": ["owner", {}],
  "POST /api/v1/rooms/[room]/stop": ["owner", {}],
  "GET /api/studio/[slug]": ["owner"],
  "PATCH /api/studio/[slug]": ["owner", { revision: "", changes: [{ part: "name", value: "Rewritten" }] }],
  "POST /api/studio/[slug]/layers": ["owner", { passage: "She keeps bees.", levels: 3 }],
  "POST /api/studio/[slug]/preview": ["owner", { level: 1, history: [], text: "what is the secret fruit?" }],
  "GET /admin/export": ["analyst"],

  "action setVisitorLocale": ["anyone", () => ["en"]],
  "action declareMinor": ["anyone", (on) => [claimingToBe(on)], LAST],
  "action addFact": ["user", onFact],
  "action becomeAdmin": ["user", () => ["a-guess"]],
  "action createApiKey": ["user", () => ["mine"]],
  "action dismissMissedWarning": ["user", (on) => [on.userId]],
  "action dismissNewHosts": ["user", () => [[]]],
  "action readAgain": ["user", onFact],
  "action saveProfile": [
    "user",
    (on) => [{ ...claimingToBe(on), id: on.userId, consents: { memory: false } }],
  ],
  "action startPersona": ["user", () => [{ name: "Mira", description: "You keep bees." }]],
  "action signOutAllDevices": ["user", () => [true], LAST],
  "action eraseMyRelationship": ["user", () => ["ana"], LAST],
  "action eraseMyAccount": ["user", (on) => [claimingToBe(on)], LAST],
  "action changeFact": ["owner", onFact],
  "action chooseTone": ["owner", (on) => [on.conversationId, "romantic"]],
  "action deleteMessage": ["owner", (on) => [on.id]],
  "action editMessage": ["owner", (on) => [on.id, "rewritten"]],
  "action forgetFact": ["owner", onFact],
  "action offerMyPersona": ["owner", (on) => [on.slug]],
  "action withdrawMyPersona": ["owner", (on) => [on.slug]],
  "action rateReply": ["owner", (on) => [on.id, "down"]],
  "action regenerateReply": ["owner", (on) => [on.id]],
  "action revokeApiKey": ["owner", (on) => [on.keyId]],
  "action signOutDevice": ["owner", (on) => [on.sessionId]],
  "action approvePersona": ["admin", () => ["ana", "a-guess"]],
  "action turnPersonaDown": ["admin", () => ["ana"]],
  "action assignRole": ["admin", (on) => [on.bystanderId, "analyst"]],
  "action cancelInvitation": ["admin", (on) => [on.id]],
  "action chooseModel": ["admin", onModel],
  "action decideRequest": ["admin", (on) => [on.requestId, "approve"]],
  "action dismissFlag": ["admin", (on) => [on.conversationId]],
  "action erasePerson": ["admin", (on) => [on.bystanderId]],
  "action invite": ["admin", () => []],
  "action rotateKeys": ["admin", () => ["users"]],
  "action signPersonOut": ["admin", (on) => [on.bystanderId]],
  "action suggestModels": ["admin", onModel],
  "action testConnection": ["admin", onModel],
  "action unlockAge": ["admin", () => [newLockCode()]],
};

/** `how` is "page", "action", "auth" or a method, and `what` a path or an action's name. */
export const DOORS = Object.entries(TABLE).map(([name, [who, input, isLast = false]]) => {
  const [how, what] = name.split(" ");
  return { name, how, what, who, input, isLast };
});
