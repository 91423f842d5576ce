import { randomUUID } from "node:crypto";
import { changeProfile, type Person } from "../../lib/accounts/people.ts";
import { followReply } from "../../lib/conversation/follow.ts";
import { send } from "../../lib/conversation/send.ts";
import { type Conversation, openConversation } from "../../lib/messages/conversations.ts";
import { getStanding } from "../../lib/progression/store.ts";
import type { Runtime } from "../../lib/runtime.ts";
import { emailOf, signUp, signUpAsGuest } from "./accounts.ts";
import type { Filled } from "./folder.ts";
import type { SimulatedUser } from "./population.ts";
import type { LeapingClock } from "./simulated-time.ts";
import { type Speaker, speakerFor } from "./speaker.ts";

type Player = { person: Person; conversation: Conversation; speak: Speaker; herReply: string; level: number };

export type Stage = {
  runtime: Runtime;
  clock: LeapingClock;
  password: string;
  /** Hears of each message, with the share of the work that is done. */
  onMessage(share: number): void;
};

async function join({ runtime, clock, password }: Stage, user: SimulatedUser): Promise<Player> {
  const { goal, locale, timeZone, consents } = user;
  const { id } = await (goal ? signUp(runtime, emailOf(`level${goal}`), password) : signUpAsGuest(runtime));
  const profile = { adult: true, locale, timeZone, consents };
  const person = await changeProfile(runtime.db, id, profile, clock.now());
  const conversation = await openConversation({ ...runtime, now: clock.now() }, person, "ana");
  return { person, conversation, speak: speakerFor(user), herReply: "", level: 1 };
}

/** Sends a message, and once more if her reply fails, as the Retry button would. Gives what she said. */
async function say(runtime: Runtime, { person, conversation }: Player, text: string): Promise<string> {
  const id = randomUUID();
  for (let tries = 2; tries > 0; tries--) {
    await send(runtime, person, conversation, { id, text });
    const reply = (await Array.fromAsync(followReply(runtime, conversation, id))).at(-1);
    if (reply?.status === "done") return reply.text;
  }
  return "";
}

/** Plays everyone's messages in the order of their times. Gives the accounts that show a level. */
export async function play(stage: Stage, users: SimulatedUser[]): Promise<Filled["levels"]> {
  const { runtime, clock, onMessage } = stage;
  const players = new Map<SimulatedUser, Player>();
  const timeline = users
    .flatMap((user) => user.times.map((at, turn) => ({ user, at, turn })))
    .sort((a, b) => a.at - b.at);
  const expected = users.reduce((sum, user) => sum + user.expectedMessages, 0);
  let done = 0;

  for (const { user, at, turn } of timeline) {
    if (turn < user.expectedMessages) done++;
    clock.leapTo(at);
    const player = players.get(user) ?? (await join(stage, user));
    players.set(user, player);
    if (user.goal && turn > 0 && player.level >= user.goal) continue;
    player.herReply = await say(runtime, player, player.speak(turn, player.herReply));
    if (user.goal) player.level = (await getStanding(runtime.db, player.conversation.id)).level;
    onMessage(done / expected);
  }
  return users.flatMap((user) => {
    const player = user.goal ? players.get(user) : undefined;
    return player?.person.email ? [{ email: player.person.email, level: player.level }] : [];
  });
}
