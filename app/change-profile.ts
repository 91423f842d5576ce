import type { Person } from "@/lib/accounts/people.ts";
import type { ProfileChange } from "@/lib/accounts/profile.ts";
import { updateProfile } from "@/lib/conversation/update-profile.ts";
import { getRuntime } from "@/lib/runtime.ts";
import { browserMark, markBrowser } from "./age-mark.ts";

/** A change of profile from this browser, which an age under 18 marks. */
export async function changeOwnProfile(person: Person, change: ProfileChange): Promise<Person> {
  const changed = await updateProfile(await getRuntime(), person, change, await browserMark());
  if (change.adult === false && changed.ageLock) await markBrowser(changed.ageLock);
  return changed;
}
