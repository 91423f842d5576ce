import { expect, test } from "vitest";
import { readSettings } from "./settings.ts";

const read = (SMTP_URL, env = {}) =>
  readSettings({ SMTP_URL, PERTO_MAIL_FROM: "a@example.org", ...env }).mail;

test.for([
  ["smtp://mail.example.org", { host: "mail.example.org", port: 587, isSmtps: false, requiresTls: true }],
  ["SMTPS://Mail.example.org/", { host: "mail.example.org", port: 465, isSmtps: true, requiresTls: true }],
  ["smtp://localhost:25", { port: 25, login: undefined, requiresTls: false }],
  ["smtp://[::1]:1025", { host: "::1", requiresTls: false }],
  ["smtp://127.0.0.1.example.org", { requiresTls: true }],
  ["smtp://u:localhost@mail.example.org", { requiresTls: true }],
  ["smtp://me%40example.org:p%25%C3%A9@h", { login: { user: "me@example.org", pass: "p%é" } }],
  [
    "smtp://me@example.org:a#b/c?d@e:f +@h:2525",
    { host: "h", login: { user: "me@example.org", pass: "a#b/c?d@e:f +" } },
  ],
])("%s is read", ([url, expected]) => expect(read(url)).toMatchObject(expected));

test("the operator can say whether TLS is required, and name the sender", () => {
  expect(read("smtp://relay", { PERTO_SMTP_TLS: "Optional" }).requiresTls).toBe(false);
  expect(read("smtp://localhost", { PERTO_SMTP_TLS: "required" }).requiresTls).toBe(true);
  expect(read("smtp://relay").from).toEqual({ name: "Perto", address: "a@example.org" });
  expect(read("smtp://relay", { PERTO_MAIL_FROM: '"Perto, São Paulo" <b@example.org>' }).from).toEqual({
    name: "Perto, São Paulo",
    address: "b@example.org",
  });
  expect(readSettings({}).mail).toBeNull();
});

test.for([
  ["https://u:s3cret@h", {}, "SMTP_URL must start with smtp://"],
  ["smtp://u:s3cret", {}, "put it in quotes"],
  ["smtp://u:s3cret@", {}, "must end in a host"],
  ["smtp://u:s3cret@h:99999", {}, "must end in a host"],
  ["smtp://u:s3cret%@h", {}, "%25"],
  ["smtp://s3cret@h", {}, "both a user name and a password"],
  ["smtp://u:s3cret@h?ignoreTLS=true", {}, "no path or options"],
  ["smtp://u:s3cret@h:465", {}, "smtps:// for port 465"],
  ["smtps://u:s3cret@h:587", {}, "smtp:// for port 587"],
  ["smtp://h", { PERTO_MAIL_FROM: "" }, "needs PERTO_MAIL_FROM"],
  ["", {}, "needs SMTP_URL"],
  ["smtp://h", { PERTO_MAIL_FROM: "a@example.org, b@example.org" }, "PERTO_MAIL_FROM must be one address"],
  ["smtp://h", { PERTO_MAIL_FROM: "A\r\nBcc: c <a@example.org>" }, "PERTO_MAIL_FROM must be one address"],
  ["smtp://h", { PERTO_SMTP_TLS: "off" }, "PERTO_SMTP_TLS must be one of"],
  ["smtp://h", { HOST: "0.0.0.0" }, "needs PERTO_URL"],
  ["smtp://h", { PERTO_OPERATOR_CONTACT: "two\nlines" }, "PERTO_OPERATOR_CONTACT must be one line"],
])("%s with %o stops the start, and is not echoed", ([url, env, message]) => {
  expect(() => read(url, env)).toThrow(message);
  expect(() => read(url, env)).not.toThrow("s3cret");
});
