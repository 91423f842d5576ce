import { type ReactNode, useEffect, useRef } from "react";

/** What takes a form's place. The focus was in the form, so it moves here, and a screen reader reads on from it. */
export function Result({ children }: { children: ReactNode }): ReactNode {
  const box = useRef<HTMLDivElement>(null);
  useEffect(() => box.current?.focus(), []);
  return (
    <div ref={box} tabIndex={-1} role="status" className="outline-none">
      {children}
    </div>
  );
}
