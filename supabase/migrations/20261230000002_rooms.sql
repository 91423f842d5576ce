-- A room is a conversation with no owner (lib/rooms). It has no row in members or relationships, so nothing that
-- looks for someone's private chats can find it.
alter table perto.conversations alter column owner_id drop not null;

-- A room has a key of its own in the place of a user's, so that it hangs on no member.
alter table perto.keys
  add column room_id uuid,
  drop constraint keys_kind_check,
  drop constraint keys_check;
alter table perto.keys
  add column holder_id uuid generated always as (coalesce(owner_id, room_id)) stored,
  add check (kind in ('instance', 'user', 'room', 'conversation')),
  add check (num_nonnulls(owner_id, room_id) = (kind <> 'instance')::integer),
  add check (kind <> 'user' or room_id is null),
  add check (kind <> 'room' or owner_id is null);
create unique index on perto.keys (holder_id) where kind in ('user', 'room');

create table perto.rooms (
  conversation_id uuid primary key references perto.conversations on delete cascade,
  sealed_title bytea not null
);

-- Joining again makes a new row, which the list of erasures does not name.
create table perto.room_members (
  id uuid primary key,
  conversation_id uuid not null references perto.rooms on delete cascade,
  user_id uuid not null references perto.users on delete cascade,
  sealed_name bytea not null,
  -- They see what comes after it. The member with the lowest is the host.
  joined_seq integer not null,
  joined_at timestamptz not null,
  unique (user_id, conversation_id),
  unique (conversation_id, joined_seq)
);

create table perto.room_links (
  id uuid primary key,
  conversation_id uuid not null references perto.rooms on delete cascade,
  token_hash text not null unique,
  expires_at timestamptz not null
);
create index on perto.room_links (conversation_id);

alter table perto.messages
  -- In a room: the level of trust that it takes to hear it. Null anywhere else.
  add column level integer check (level >= 1),
  -- In a room: kept from her for now, because of who is there or what they consent to (lib/rooms/veil.ts).
  add column veiled boolean not null default false;
create index on perto.messages (author_id, at) where level is not null;

alter table perto.unlisted_erasures
  drop constraint unlisted_erasures_kind_check,
  add check (kind in ('account', 'relationship', 'membership'));

alter table perto.rooms enable row level security;
alter table perto.room_members enable row level security;
alter table perto.room_links enable row level security;
