/** Nothing when the browser hides its zone, which it does by reporting UTC or one that does not exist. */
export function deviceTimeZone(): string | undefined {
  const { timeZone } = Intl.DateTimeFormat().resolvedOptions();
  return ["UTC", "Etc/UTC", "Etc/Unknown"].includes(timeZone) ? undefined : timeZone;
}
