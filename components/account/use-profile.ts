import { createContext, type ReactNode, use, useOptimistic } from "react";
import { saveProfile } from "@/app/actions.ts";
import type { Profile, ProfileChange } from "@/lib/accounts/profile.ts";
import { useSubmit } from "../ui/use-submit.tsx";

/** `announce` says in the page's header, quietly, what was just done. */
export const SettingsContext = createContext<{ saved: Profile; announce(news: News): void } | null>(null);

export type News = "saved" | "passwordChanged" | "keyRevoked" | "deviceSignedOut";

export function useSettings(): { saved: Profile; announce(news: News): void } {
  const settings = use(SettingsContext);
  if (!settings) throw new Error("A setting must be inside the settings page.");
  return settings;
}

function withChange(profile: Profile, change: ProfileChange): Profile {
  return { ...profile, ...change, consents: { ...profile.consents, ...change.consents } };
}

/** A change shows at once. If it cannot be saved it is taken back, and `error` says why. */
export function useProfile(): { profile: Profile; save(change: ProfileChange): void; error: ReactNode } {
  const { saved, announce } = useSettings();
  const { submit, error } = useSubmit();
  const [profile, show] = useOptimistic(saved, withChange);
  const save = (change: ProfileChange): void =>
    submit(async () => {
      show(change);
      const outcome = await saveProfile(change);
      if (outcome.ok) announce("saved");
      return outcome;
    });
  return { profile, save, error };
}
