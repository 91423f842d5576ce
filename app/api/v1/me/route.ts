import { changeProfile } from "@/lib/accounts/people.ts";
import { profileChangeSchema } from "@/lib/accounts/profile.ts";
import { eraseAccount } from "@/lib/privacy/erase.ts";
import { done, json, parseBody, route } from "../../http.ts";

export const GET = route(async ({ person }) => json(person));

export const PUT = route(async ({ request, person, runtime: { db, clock, settings } }) => {
  const change = await parseBody(request, profileChangeSchema);
  return json(await changeProfile(db, person.id, change, clock.now(), settings.defaults));
});

export const DELETE = route(async ({ person, runtime }) => {
  await eraseAccount(runtime, person.id);
  return done();
});
