import { type ComponentProps, type ReactNode, useEffect, useRef } from "react";
import { Heading } from "@/app/backdrop.tsx";

/** The heading of a screen that took another's place. It takes the focus, which the last screen's button had. */
export function StepHeading(props: ComponentProps<typeof Heading>): ReactNode {
  const heading = useRef<HTMLDivElement>(null);
  useEffect(() => {
    heading.current?.focus({ preventScroll: true });
    scrollTo({ top: 0 });
  }, []);
  return (
    <div ref={heading} tabIndex={-1} className="outline-none">
      <Heading {...props} />
    </div>
  );
}
