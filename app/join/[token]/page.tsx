import type { ReactNode } from "react";
import { Welcome } from "../../welcome.tsx";

export default async function JoinPage({ params }: PageProps<"/join/[token]">): Promise<ReactNode> {
  return <Welcome invitation={(await params).token} />;
}
