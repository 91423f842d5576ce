import { changeOwnProfile } from "@/app/change-profile.ts";
import { profileChangeSchema } from "@/lib/accounts/profile.ts";
import { eraseAccount } from "@/lib/privacy/erase.ts";
import { done, json, parseBody, route } from "../../http.ts";

export const GET = route(async ({ person }) => json(person));

export const PUT = route(async ({ request, person }) => {
  const change = await parseBody(request, profileChangeSchema);
  return json(await changeOwnProfile(person, change));
});

export const DELETE = route(async ({ person, runtime }) => {
  await eraseAccount(runtime, person.id);
  return done();
});
