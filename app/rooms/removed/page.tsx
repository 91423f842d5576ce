import type { Metadata } from "next";
import { getTranslations } from "next-intl/server";
import type { ReactNode } from "react";
import { admitted } from "../admitted.ts";
import { Shut } from "../shut.tsx";

export async function generateMetadata(): Promise<Metadata> {
  return { title: (await getTranslations("rooms.shut"))("removed.title") };
}

export default async function RemovedPage(): Promise<ReactNode> {
  await admitted();
  return <Shut why="removed" />;
}
