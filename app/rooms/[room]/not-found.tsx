import type { ReactNode } from "react";
import { Shut } from "../shut.tsx";

export default function RoomNotFound(): ReactNode {
  return <Shut why="outside" />;
}
