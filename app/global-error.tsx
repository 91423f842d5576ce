"use client";

import dynamic from "next/dynamic";
import type { ReactNode } from "react";
import "./globals.css";

// Every page loads this file, so the catalogs are fetched only once they are needed.
const LayoutFailed = dynamic(() => import("./layout-failed.tsx"), { ssr: false });

export default function GlobalError(): ReactNode {
  return (
    <html lang="en">
      <body className="bg-canvas text-ink antialiased">
        <LayoutFailed />
      </body>
    </html>
  );
}
