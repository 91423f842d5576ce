import { Clock, Languages, LocateFixed, MapPin } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { LANGUAGE_NAME, toLocale } from "@/lib/i18n/locale.ts";
import { Card } from "../ui/card.tsx";
import { useLive } from "../ui/use-live.ts";
import { deviceTimeZone } from "./device-zone.ts";
import { ButtonRow, type Option, RowList, SelectRow } from "./rows.tsx";
import { useProfile } from "./use-profile.ts";

export type Places = { zones: Option[]; countries: Option[] };

export function RegionCard({ zones, countries }: Places): ReactNode {
  const t = useTranslations();
  const { profile, save, error } = useProfile();
  const device = useLive() ? deviceTimeZone() : undefined;
  // A zone has several names, and the server lists only one of them.
  const isListed = zones.some(([zone]) => zone === profile.timeZone);
  const unlisted: Option[] = isListed ? [] : [[profile.timeZone, profile.timeZone.replaceAll("_", " ")]];

  return (
    <Card title={t("account.region")} hint={t("account.regionAbout")}>
      <RowList>
        <SelectRow
          icon={Languages}
          label={t("common.language")}
          value={profile.locale}
          options={Object.entries(LANGUAGE_NAME)}
          onChange={(tag) => save({ locale: toLocale(tag) ?? profile.locale })}
        />
        <SelectRow
          icon={Clock}
          label={t("account.timeZone")}
          value={profile.timeZone}
          options={[...unlisted, ...zones]}
          onChange={(timeZone) => save({ timeZone })}
        />
        {device && device !== profile.timeZone && (
          <ButtonRow
            icon={LocateFixed}
            onClick={({ currentTarget }) => {
              // This row is about to go, and would take the focus with it.
              currentTarget.parentElement?.focus({ preventScroll: true });
              save({ timeZone: device });
            }}
          >
            <span className="block text-accent">{t("account.useDeviceZone")}</span>{" "}
            <span className="block font-normal text-muted text-xs">{device.replaceAll("_", " ")}</span>
          </ButtonRow>
        )}
        <SelectRow
          icon={MapPin}
          label={t("account.country")}
          value={profile.country ?? ""}
          options={[["", t("account.noCountry")], ...countries]}
          onChange={(country) => save({ country: country || null })}
        />
        {error}
      </RowList>
    </Card>
  );
}
