import { pino } from "pino";
import { expect, onTestFinished, test, vi } from "vitest";
import { refusal, startMailServer } from "../../test/mail-server.ts";
import { readMailSettings } from "../config/mail-settings.ts";
import { LOG_OPTIONS } from "../telemetry/log.ts";
import { Mailer } from "./mailer.ts";

const STARTTLS = { disabledCommands: [] };
const PASSWORD = "s3cret#/?@: é%";
const MAIL = {
  to: "ada@example.org",
  subject: "Olá\r\nBcc: eve@example.org",
  text: "Ação\n.\nfim\n",
  language: "pt-BR",
};

async function setUp(options = {}, scheme = "smtp", env = {}) {
  const server = await startMailServer(options);
  onTestFinished(() => server.close());
  const lines = [];
  const log = pino(LOG_OPTIONS, { write: (line) => lines.push(line) });
  const SMTP_URL = `${scheme}://me@example.org:${PASSWORD.replace("%", "%25")}@${server.place}`;
  return { server, lines, mailer: new Mailer(readMailSettings({ ...server.env, SMTP_URL, ...env }), log) };
}

test.for([
  ["STARTTLS", STARTTLS, "smtp", true],
  ["smtps", { secure: true }, "smtps", true],
  ["loopback with no TLS", {}, "smtp", false],
])("plain text arrives whole over %s, with an odd password", async ([_, options, scheme, secure]) => {
  const { server, mailer } = await setUp(options, scheme);
  await mailer.send(MAIL);
  expect(server.logins).toEqual([{ username: "me@example.org", password: PASSWORD, secure }]);
  expect(server.inbox).toMatchObject([
    { recipients: [MAIL.to], from: { name: "Perto", address: "perto@example.org" }, text: MAIL.text, secure },
  ]);
  expect([server.inbox[0].html, server.inbox[0].bcc]).toEqual([undefined, undefined]);
});

test.for([
  ["offers no STARTTLS", {}, "smtp", "TLS could not be set up"],
  ["has a bad certificate", STARTTLS, "smtp", "certificate is not trusted"],
  ["has one for smtps", { secure: true }, "smtps", "certificate is not trusted"],
])(
  "where TLS is required, a server that %s gets no login and no mail",
  async ([_, options, scheme, cause]) => {
    const { server, mailer, lines } = await setUp(options, scheme, { PERTO_SMTP_TLS: "required" });
    await expect(mailer.send(MAIL)).rejects.toThrow();
    expect([server.logins, server.inbox]).toEqual([[], []]);
    expect(lines).toEqual([expect.stringContaining(cause)]);
  },
);

test("the log names the cause of a failure, and no login, address or text", async () => {
  const onAuth = ({ username, password }, _, done) => done(refusal(535, `No ${username} ${password}`));
  const [locked, picky, gone] = [await setUp({ onAuth }), await setUp(), await setUp()];
  picky.server.refuseRecipient = (address) => refusal(550, `No ${address}`);
  await gone.server.close();
  for (const { mailer } of [picky, gone]) mailer.post(async () => MAIL);
  await Promise.all([locked.mailer.check(), picky.mailer.drain(), gone.mailer.drain()]);

  const lines = [locked, picky, gone].flatMap((each) => each.lines);
  expect(lines.map((line) => JSON.parse(line).cause)).toEqual([
    expect.stringContaining("refused the user name and password"),
    expect.stringContaining("refused the recipient"),
    expect.stringContaining("could not be reached"),
  ]);
  expect(lines.join()).not.toMatch(/s3cret|example\.org|Ação/);
});

test("closing gives up on a server that hangs, and takes no more mail", async () => {
  const { server, mailer } = await setUp();
  server.hangs = true;
  const checked = mailer.check();
  mailer.post(async () => MAIL);
  const sent = mailer.send(MAIL).catch((error) => error);
  await vi.waitUntil(() => server.connections === 3, { timeout: 20_000 });
  await Promise.all([mailer.close(), checked]);
  // Had it run into the deadline, the cause would be a TimeoutError.
  expect((await sent).cause.name).toBe("AbortError");

  const write = vi.fn();
  mailer.post(write);
  await mailer.drain();
  expect(write).not.toHaveBeenCalled();
});
