import { useEffect, useState } from "react";

/** False until the page's script runs, which would wipe whatever had been typed or chosen before. */
export function useLive(): boolean {
  const [isLive, setLive] = useState(false);
  useEffect(() => setLive(true), []);
  return isLive;
}
