import { modelHosts } from "../conversation/choose-model.ts";
import type { Services } from "../conversation/services.ts";

/** Only hosts in use are kept, so one that goes and comes back is announced again. */
export async function markHostsTold(services: Services, userId: string, shown: string[]): Promise<void> {
  const toldHosts = modelHosts(services).filter((host) => shown.includes(host));
  await services.db.updateTable("profiles").set({ toldHosts }).where("userId", "=", userId).execute();
}

/** Whether their messages now go to a host that they have not been told of. */
export async function hasUntoldHost(services: Services, userId: string): Promise<boolean> {
  const { db } = services;
  const profile = await db
    .selectFrom("profiles")
    .select("toldHosts")
    .where("userId", "=", userId)
    .executeTakeFirst();
  const hosts = modelHosts(services);
  // The first page after the welcome, which has just named them.
  if (profile?.toldHosts === null) await markHostsTold(services, userId, hosts);
  return hosts.some((host) => profile?.toldHosts?.includes(host) === false);
}
