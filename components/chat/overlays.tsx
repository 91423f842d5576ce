import type { ComponentProps, ReactNode } from "react";
import { MessageActions } from "./message-actions.tsx";
import { ChosenMessage } from "./message-menu.tsx";
import { Panels } from "./panels.tsx";

/** All that opens beside or over the chat. */
export function Overlays(props: ComponentProps<typeof Panels>): ReactNode {
  return (
    <>
      <Panels {...props} />
      <ChosenMessage actions={MessageActions} />
    </>
  );
}
