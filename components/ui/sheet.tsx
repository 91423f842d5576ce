"use client";

import { type ReactNode, useState } from "react";
import { Button } from "./button.tsx";
import { Dialog } from "./dialog.tsx";

type Props = { title: string; label: string; opener: ReactNode; children: ReactNode };

/** A button and the dialog that it opens: a side panel on a wide screen, a bottom sheet on a phone. */
export function Sheet({ title, label, opener, children }: Props): ReactNode {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button look="quiet" aria-label={label} aria-haspopup="dialog" onClick={() => setOpen(true)}>
        {opener}
      </Button>
      {isOpen && (
        <Dialog title={title} place="side" onClose={() => setOpen(false)}>
          {children}
        </Dialog>
      )}
    </>
  );
}
