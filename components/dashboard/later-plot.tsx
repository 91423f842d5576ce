"use client";

import dynamic from "next/dynamic";

/** Drawn only in the browser: the library's markup has style attributes, which the policy refuses in HTML. */
export const LaterPlot = dynamic(() => import("./plot.tsx").then(({ Plot }) => Plot), {
  ssr: false,
  loading: () => <div className="size-full rounded-xl bg-raised/60 motion-safe:animate-pulse" />,
});
