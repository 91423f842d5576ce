import { URI } from "otpauth";
import { callAction } from "./actions.ts";
import { client } from "./server.ts";

async function post(user, path, body) {
  const answer = await user.call("POST", `/api/auth/two-factor/${path}`, body);
  if (answer.status !== 200) throw new Error(`${path}: ${answer.status} ${answer.body?.code}`);
  return answer.body;
}

/**
 * Enrols the first time, and keeps `authenticator` and `backupCodes` on the client. After that it spends a backup
 * code, since the app's next one is up to 30 seconds away. Call it again after each change of role.
 */
export async function passSecondFactor(user, password = "correct horse") {
  if (user.backupCodes) {
    await post(user, "verify-backup-code", { code: user.backupCodes.pop() });
    return user;
  }
  const { totpURI, backupCodes } = await post(user, "enable", { password });
  const authenticator = URI.parse(totpURI);
  await post(user, "verify-totp", { code: authenticator.generate() });
  return Object.assign(user, { authenticator, backupCodes });
}

/** Signs up through the link that the server printed, claims the role and enrols. They can chat too. */
export async function firstAdmin({ server }, email = "admin@example.org") {
  const token = server.claimLink().split("/").at(-1);
  const admin = client(server.url);
  admin.id = (await admin.signUp(email, { "x-perto-invitation": token })).body.user.id;
  await admin.call("PUT", "/api/v1/me", { adult: true });
  const { result } = await callAction(admin, "becomeAdmin", token);
  if (!result.ok) throw new Error(`becomeAdmin: ${result.code}`);
  return passSecondFactor(admin);
}
