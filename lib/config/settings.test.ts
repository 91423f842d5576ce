import { expect, test } from "vitest";
import { readSettings } from "./settings.ts";

const server = {
  OPENAI_BASE_URL: "http://localhost:11434/v1",
  OPENAI_API_KEY: "main-key",
  PERTO_CHAT_MODEL: "big",
};

test("with nothing set it is private and uses the embedded models", () => {
  expect(readSettings({})).toMatchObject({
    url: "http://127.0.0.1:3000",
    signup: "open",
    chat: null,
    embedder: "encoder",
  });
});

test.for([
  ["PORT", "eighty"],
  ["PORT", "70000"],
  ["HOST", "http://localhost"],
  ["PERTO_URL", "chat.example.org"],
  ["PERTO_URL", "https://example.org/perto"],
  ["DATABASE_URL", "mysql://localhost/perto"],
  ["OPENAI_BASE_URL", "localhost:11434"],
  ["PERTO_CHAT_MODEL", "/no/such/model.gguf"],
  ["PERTO_CHAT_MODEL", "package.json/model.gguf"],
  ["PERTO_EMBEDDING_MODEL", "text-embedding-3-small"],
  ["PERTO_DEFAULT_LOCALE", "fr"],
  ["PERTO_DEFAULT_TIME_ZONE", "Brasilia"],
  ["PERTO_DEFAULT_COUNTRY", "Brazil"],
  ["PERTO_AGE_CHECK_URL", "http://127.0.0.1/without-a-secret"],
  ["PERTO_AGE_CHECK_SECRET", "without-an-address"],
  ["PERTO_PACE", "fast"],
  ["PERTO_SIGNUP", "yes"],
  ["PERTO_RATE_LIMITS", "sometimes"],
  ["PERTO_MASTER_KEY", "hunter2"],
  ["PERTO_MASTER_KEY", `${"ab".repeat(32)},hunter2`],
  ["PERTO_RETENTION_GUEST_DAYS", "0"],
  ["PERTO_RETENTION_ACCOUNT_DAYS", "1y"],
  ["PERTO_RETENTION_WARNING_DAYS", "3"],
  ["PERTO_ROTATE_USER_KEYS_DAYS", "0.5"],
  ["PERTO_CONTEXT_TOKENS", "100"],
])("%s=%s is refused by name, without echoing the value", ([name, value]) => {
  const read = () => readSettings({ [name]: value });
  expect(read).toThrow(new RegExp(`^${name} `));
  expect(read).not.toThrow(new RegExp(` ${value}[ .]`));
});

test("letter case, stray spaces and blank values are forgiven", () => {
  const settings = readSettings({
    PERTO_PACE: " Quick ",
    PERTO_RATE_LIMITS: "OFF",
    PORT: "",
    DATABASE_URL: " ",
  });
  expect(settings).toMatchObject({ pace: "quick", rateLimits: false, port: 3000, databaseUrl: undefined });
});

test("the default country is the default zone's, unless it is set", () => {
  const env = { PERTO_DEFAULT_LOCALE: "PT-br", PERTO_DEFAULT_TIME_ZONE: "africa/luanda" };
  expect(readSettings({}).defaults).toEqual({ locale: "en", timeZone: "UTC", country: null });
  expect(readSettings(env).defaults).toEqual({ locale: "pt", timeZone: "Africa/Luanda", country: "AO" });
  expect(readSettings({ ...env, PERTO_DEFAULT_COUNTRY: "pt" }).defaults.country).toBe("PT");
});

test("the master key may be hex or base64", () => {
  const key = Buffer.alloc(32, 251);
  for (const encoding of ["hex", "base64", "base64url"]) {
    expect(readSettings({ PERTO_MASTER_KEY: key.toString(encoding) }).masterKeys).toEqual([key]);
  }
});

test("master keys are listed with commas, or as the lines of the key file", () => {
  const keys = ["ab", "cd"].map((byte) => Buffer.alloc(32, byte, "hex"));
  for (const separator of [",", ", ", "\r\n"]) {
    const PERTO_MASTER_KEY = keys.map((key) => key.toString("hex")).join(separator);
    expect(readSettings({ PERTO_MASTER_KEY }).masterKeys).toEqual(keys);
  }
  expect(() =>
    readSettings({ PERTO_MASTER_KEY: "ab".repeat(32), PERTO_ROTATE_MASTER_KEY_DAYS: "90" }),
  ).toThrow("needs the key file");
});

test("by default only guests are ever erased, once their cookie has expired", () => {
  expect(readSettings({}).retention).toEqual({ guestDays: 400, accountDays: null, warningDays: 30 });
  expect(readSettings({ PERTO_RETENTION_GUEST_DAYS: "Off" }).retention.guestDays).toBeNull();
});

test("sign-up is by invitation once others can reach it, unless set", () => {
  expect(readSettings({ HOST: "0.0.0.0" }).signup).toBe("invite");
  expect(readSettings({ PERTO_URL: "https://chat.example.org" }).signup).toBe("invite");
  expect(readSettings({ HOST: "::1" })).toMatchObject({ signup: "open", url: "http://[::1]:3000" });
  expect(readSettings({ HOST: "0.0.0.0", PERTO_SIGNUP: "open" }).signup).toBe("open");
});

test("a key alone sends nothing away, and a chat server never changes the embedder", () => {
  expect(readSettings({ OPENAI_API_KEY: "left-in-the-shell" }).chat).toBeNull();
  expect(readSettings(server).embedder).toBe("encoder");
  expect(() => readSettings({ OPENAI_BASE_URL: server.OPENAI_BASE_URL })).toThrow(/^PERTO_CHAT_MODEL /);
});

test("fallbacks go by number, and the main key goes only to the main server", () => {
  const { fallbacks } = readSettings({
    ...server,
    PERTO_FALLBACK_10_MODEL: "last",
    PERTO_FALLBACK_10_BASE_URL: "http://localhost:1234/v1",
    PERTO_FALLBACK_2_MODEL: "small",
  });
  expect(fallbacks).toEqual([
    { kind: "server", baseUrl: server.OPENAI_BASE_URL, model: "small", apiKey: "main-key" },
    { kind: "server", baseUrl: "http://localhost:1234/v1", model: "last", apiKey: undefined },
  ]);
  expect(() => readSettings({ PERTO_FALLBACK_1_MODEL: "small" })).toThrow(/^PERTO_FALLBACK_1_BASE_URL /);
});
