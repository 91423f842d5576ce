/** Drops what a member had not sent. A whole page load also empties the router's copies of the room. */
export function depart(memberId: string, to: string): void {
  for (const key of Object.keys(localStorage))
    if (key.startsWith(`perto.${memberId}.`)) localStorage.removeItem(key);
  location.replace(to);
}
