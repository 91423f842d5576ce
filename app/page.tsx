import type { ReactNode } from "react";
import { Welcome } from "./welcome.tsx";

export default function HomePage(): ReactNode {
  return <Welcome />;
}
