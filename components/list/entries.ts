import type { ConversationView } from "@/lib/conversation/views.ts";
import type { ListedRoom } from "@/lib/rooms/views.ts";
import type { PersonaName } from "../ui/persona.ts";

export type Chats = { conversations: ConversationView[]; rooms: ListedRoom[] };

/** A row of the list: a private chat or a room. */
export type Entry = {
  href: string;
  /** In the API. */
  path: string;
  /** What its draft is kept under. Null until it is first opened. */
  id: string | null;
  title: string;
  /** Shown until something is said. */
  about: string;
  persona: PersonaName;
  /** What a room calls the reader. Null in a private chat. */
  ownName: string | null;
  last: { role: string; speaker?: string | null; text: string; at: string } | null;
};

function roomEntry({ id, title, persona, members, last }: ListedRoom): Entry {
  const you = members.find(({ isYou }) => isYou);
  return {
    href: `/rooms/${id}`,
    path: `rooms/${id}`,
    id: you?.id ?? null,
    title,
    about: [persona, ...members].map(({ name }) => name).join(", "),
    persona,
    ownName: you?.name ?? null,
    last,
  };
}

function chatEntry({ id, persona, last }: ConversationView): Entry {
  const { slug, name, tagline } = persona;
  return {
    href: `/chat/${slug}`,
    path: `relationships/${slug}`,
    id,
    title: name,
    about: tagline,
    persona,
    ownName: null,
    last,
  };
}

/** Rooms first, so that an empty one sorts above the personas that were never opened. */
export const entriesOf = ({ conversations, rooms }: Chats): Entry[] => [
  ...rooms.map(roomEntry),
  ...conversations.map(chatEntry),
];

const plain = (text: string): string => text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();

/** By its name, its tagline or a member's name, in any letter case, with or without accents. */
export const matches = ({ title, about }: Entry, query: string): boolean =>
  plain(`${title} ${about}`).includes(plain(query.trim()));
