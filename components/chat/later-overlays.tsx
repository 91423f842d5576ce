import { type ComponentProps, type ReactNode, useEffect, useState } from "react";
import { useChat } from "./context.ts";
import type { Overlays } from "./overlays.tsx";

const AFTER_OPENING_MS = 300;

/**
 * The panels and the menu, fetched once the chat is up. `next/dynamic` would wait for the first tap, and would put
 * the error page in the chat's place if the connection had gone by then.
 */
export function LaterOverlays(props: ComponentProps<typeof Overlays>): ReactNode {
  const [loaded, setLoaded] = useState<{ Overlays: typeof Overlays }>();
  const isWanted = useChat(({ panel, chosen }) => Boolean(panel || chosen));
  const isOffline = useChat((state) => state.isOffline);
  useEffect(() => {
    if (loaded || isOffline) return;
    const load = (): void => void import("./overlays.tsx").then(setLoaded, () => {});
    const timer = setTimeout(load, isWanted ? 0 : AFTER_OPENING_MS);
    return () => clearTimeout(timer);
  }, [loaded, isWanted, isOffline]);
  return loaded && <loaded.Overlays {...props} />;
}
