import { Moon, Sun, SunMoon } from "lucide-react";
import { useTranslations } from "next-intl";
import { type ReactNode, useEffect } from "react";
import { Card } from "../ui/card.tsx";
import { Segmented } from "../ui/segmented.tsx";
import { Switch } from "../ui/switch.tsx";
import { useProfile } from "./use-profile.ts";

const LENGTHS = ["short", "natural", "long"] as const;

export function ChatCard(): ReactNode {
  const t = useTranslations();
  const { profile, save, error } = useProfile();
  // Ahead of the layout, which follows once it is saved.
  useEffect(() => {
    document.documentElement.dataset.theme = profile.theme;
  }, [profile.theme]);

  return (
    <Card title={t("account.chat")}>
      <Segmented
        label={t("account.theme")}
        value={profile.theme}
        options={[
          { value: "system", label: t("account.themes.system"), icon: <SunMoon size={16} /> },
          { value: "light", label: t("account.themes.light"), icon: <Sun size={16} /> },
          { value: "dark", label: t("account.themes.dark"), icon: <Moon size={16} /> },
        ]}
        onChange={(theme) => save({ theme })}
      />
      <Segmented
        label={t("account.replyLength")}
        value={profile.replyLength}
        options={LENGTHS.map((value) => ({ value, label: t(`account.lengths.${value}`) }))}
        onChange={(replyLength) => save({ replyLength })}
      />
      <hr className="-mx-4 border-line" />
      <Switch
        name={t("relationship.show")}
        isOn={profile.showsProgress}
        onChange={(showsProgress) => save({ showsProgress })}
      >
        {t("relationship.showAbout")}
      </Switch>
      {error}
    </Card>
  );
}
