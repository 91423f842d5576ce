import type { Metadata } from "next";
import { notFound } from "next/navigation";
import { cache, type ReactNode } from "react";
import { Room } from "@/components/rooms/room.tsx";
import { careLines } from "@/lib/care/lines.ts";
import { isCapped } from "@/lib/care/usage/usage.ts";
import { viewModels } from "@/lib/conversation/health.ts";
import { viewRoomLive } from "@/lib/rooms/live.ts";
import { findSeat, type Seat } from "@/lib/rooms/seat.ts";
import { readTitle } from "@/lib/rooms/title.ts";
import { getRuntime } from "@/lib/runtime.ts";
import { Reworded } from "../../chat/[persona]/reworded.tsx";
import { Shell } from "../../shell.tsx";
import { admitted } from "../admitted.ts";

type Props = PageProps<"/rooms/[room]">;

const seatIn = cache(async (roomId: string): Promise<Seat | null> => {
  const person = await admitted();
  return findSeat(await getRuntime(), person, roomId);
});

export async function generateMetadata({ params }: Props): Promise<Metadata> {
  const seat = await seatIn((await params).room);
  return seat ? { title: await readTitle((await getRuntime()).db, seat.room) } : {};
}

export default async function RoomPage({ params }: Props): Promise<ReactNode> {
  const seat = (await seatIn((await params).room)) ?? notFound();
  const { person, member, room } = seat;
  const runtime = await getRuntime();
  return (
    <Shell>
      <Reworded persona={room.persona}>
        <Room
          key={member.id}
          live={await viewRoomLive(runtime, seat)}
          isCapped={await isCapped(runtime.db, person, runtime.clock.now())}
          models={viewModels(runtime)}
          lines={careLines(person.country)}
        />
      </Reworded>
    </Shell>
  );
}
