// An error page cannot ask the server whose crisis lines to show, so the device keeps the country.
const KEY = "perto:country";

export function keepCountry(country: string | null): void {
  try {
    if (country) localStorage.setItem(KEY, country);
    else localStorage.removeItem(KEY);
  } catch {
    // Storage is blocked or full. Help then shows the worldwide directory.
  }
}

export function keptCountry(): string | null {
  try {
    return localStorage.getItem(KEY);
  } catch {
    return null;
  }
}
