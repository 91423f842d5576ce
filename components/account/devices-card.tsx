import { ChevronDown, Laptop, MonitorOff, Smartphone } from "lucide-react";
import { useFormatter, useTranslations } from "next-intl";
import { type ReactNode, useId, useState } from "react";
import { signOutAllDevices, signOutDevice } from "@/app/settings/actions.ts";
import { Button } from "../ui/button.tsx";
import { Card } from "../ui/card.tsx";
import { Dialog } from "../ui/dialog.tsx";
import { Form } from "../ui/form.tsx";
import { Switch } from "../ui/switch.tsx";
import { type Outcome, useSubmit } from "../ui/use-submit.tsx";
import { ButtonRow, ROW, RowIcon, RowList } from "./rows.tsx";
import { leaveEverywhere } from "./sign-out.ts";
import { useSettings } from "./use-profile.ts";

export type Device = {
  id: string;
  browser: string | undefined;
  system: string | undefined;
  isHandheld: boolean;
  isCurrent: boolean;
  address: string | null;
  signedInAt: Date;
};

const SHOWN_AT_FIRST = 5;

function DeviceRow({ device, onSignOut }: { device: Device; onSignOut(): void }): ReactNode {
  const t = useTranslations("signIn.devices");
  const signOut = useTranslations("account")("signOut");
  const format = useFormatter();
  const id = useId();
  const { browser, system } = device;
  const day = format.dateTime(device.signedInAt, { dateStyle: "medium", timeStyle: "short" });
  return (
    <li className={`${ROW} py-2.5 pr-2`}>
      <RowIcon icon={device.isHandheld ? Smartphone : Laptop} />
      <div id={id} className="min-w-0 grow">
        <p className="wrap-anywhere font-medium">
          {browser && system ? t("named", { browser, system }) : (browser ?? system ?? t("unknown"))}
        </p>
        {/* The server's and the browser's locale data can differ. */}
        <p className="wrap-anywhere flex flex-wrap gap-x-3 text-muted text-xs">
          <span suppressHydrationWarning>{t("since", { day })}</span> <span>{device.address}</span>
        </p>
      </div>
      {device.isCurrent ? (
        <span className="mr-2 shrink-0 rounded-full bg-wash px-2.5 py-1 font-medium text-accent text-xs">
          {t("current")}
        </span>
      ) : (
        <Button look="quiet" aria-describedby={id} onClick={onSignOut}>
          <span className="font-medium text-danger">{signOut}</span>
        </Button>
      )}
    </li>
  );
}

function EverywhereDialog({ keyCount, onClose }: { keyCount: number; onClose(): void }): ReactNode {
  const t = useTranslations("signIn.devices");
  const [revokesKeys, setRevokesKeys] = useState(false);
  async function signOut(): Promise<Outcome> {
    const outcome = await signOutAllDevices(revokesKeys);
    if (outcome.ok) leaveEverywhere("/sign-in");
    return outcome;
  }

  return (
    <Dialog title={t("everywhere")} onClose={onClose}>
      <p className="text-muted text-sm">{t("everywhereAbout")}</p>
      <Form action={t("everywhere")} onSubmit={signOut}>
        {keyCount > 0 && (
          <Switch name={t("revoke", { count: keyCount })} isOn={revokesKeys} onChange={setRevokesKeys}>
            {t("revokeAbout")}
          </Switch>
        )}
      </Form>
    </Dialog>
  );
}

export function DevicesCard({ devices, keyCount }: { devices: Device[]; keyCount: number }): ReactNode {
  const t = useTranslations("signIn.devices");
  const { announce } = useSettings();
  const { submit, error } = useSubmit();
  const [isAsking, setAsking] = useState(false);
  const [showsAll, setShowsAll] = useState(false);
  const shown = showsAll ? devices : devices.slice(0, SHOWN_AT_FIRST);

  const signOut = (id: string): void =>
    submit(async () => {
      const outcome = await signOutDevice(id);
      if (outcome.ok) announce("deviceSignedOut");
      return outcome;
    });

  return (
    <Card title={t("title")} hint={t("about")}>
      <RowList>
        <ul className="divide-y divide-line">
          {shown.map((device) => (
            <DeviceRow key={device.id} device={device} onSignOut={() => signOut(device.id)} />
          ))}
        </ul>
        {shown.length < devices.length && (
          <ButtonRow icon={ChevronDown} onClick={() => setShowsAll(true)}>
            {t("more", { count: devices.length - shown.length })}
          </ButtonRow>
        )}
        <ButtonRow icon={MonitorOff} isDanger aria-haspopup="dialog" onClick={() => setAsking(true)}>
          {t("everywhere")}
        </ButtonRow>
        {error}
      </RowList>
      {isAsking && <EverywhereDialog keyCount={keyCount} onClose={() => setAsking(false)} />}
    </Card>
  );
}
