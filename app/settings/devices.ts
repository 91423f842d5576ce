import { userAgentFromString } from "next/server";
import type { Device } from "@/components/account/devices-card.tsx";
import { listSessions, type Session } from "@/lib/accounts/sessions.ts";
import type { Db } from "@/lib/db/tables.ts";

/** The one that is asking comes first, and then the newest. */
export async function listDevices(db: Db, current: Session): Promise<Device[]> {
  const devices = (await listSessions(db, current.userId)).map(({ id, userAgent, ipAddress, createdAt }) => {
    const { browser, os, device } = userAgentFromString(userAgent ?? "");
    return {
      id,
      browser: browser.name,
      system: os.name,
      isHandheld: device.type === "mobile" || device.type === "tablet",
      isCurrent: id === current.id,
      address: ipAddress,
      signedInAt: createdAt,
    };
  });
  return devices.sort((a, b) => Number(b.isCurrent) - Number(a.isCurrent));
}
