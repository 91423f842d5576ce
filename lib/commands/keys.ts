import { orderRotation } from "../privacy/key-upkeep.ts";
import { type KeyStatus, type Progress, readKeyStatus } from "../vault/key-status.ts";
import { advanceRotation, ROTATIONS, type Rotation } from "../vault/rotate-keys.ts";
import type { Command, CommandParts } from "./command.ts";
import { usageOf } from "./usage.js";

function describeProgress({ since, due, left }: Progress): string {
  const next = due ? `next rotation on ${due.slice(0, 10)}` : "no schedule";
  return `since ${since.slice(0, 10)}, ${next}${left > 0 ? `, rotating with ${left} to go` : ""}`;
}

function describe({ path, listed, master, users }: KeyStatus): string {
  const lines = listed.map(({ label, seals, isInUse }, index) => {
    if (isInUse) return `  ${label}  in use`;
    if (index === 0)
      return `  ${label}  new, in use once every running instance lists it first (${master.waitingFor} to go)`;
    return `  ${label}  ${seals > 0 ? "still needed" : "needed only for older backups"}`;
  });
  return [
    `Master key: ${master.label}, ${describeProgress(master)}`,
    `Users' keys: ${users.count}, ${describeProgress(users)}`,
    `Listed in ${path ?? "PERTO_MASTER_KEY"}:`,
    ...lines,
  ].join("\n");
}

async function showStatus(parts: CommandParts): Promise<string> {
  return describe(await readKeyStatus({ ...parts, vault: await parts.openVault() }));
}

async function rotate(parts: CommandParts, rotation: Rotation): Promise<string> {
  const keyParts = { ...parts, vault: await parts.openVault() };
  await orderRotation(keyParts, rotation, null);
  await parts.carryOut("rotating keys", (stop) => advanceRotation(keyParts, stop));
  const status = await readKeyStatus(keyParts);
  if (rotation !== "master" || !status.path) return describe(status);
  return `${describe(status)}\n\nCopy ${status.path} to where you keep it: backups from now on need its new key.`;
}

export const KEYS: Command = {
  name: "keys",
  usage: usageOf("keys"),
  read(words) {
    const typed = words.join(" ");
    if (typed === "status") return showStatus;
    const rotation = ROTATIONS.find((each) => typed === `rotate ${each}`);
    return rotation ? (parts) => rotate(parts, rotation) : null;
  },
};
