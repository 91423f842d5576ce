-- Key rotation (lib/vault). What is left to do is read from the keys themselves, so any instance can resume it.

-- One row. Whatever wraps a key locks it for share, and whatever changes course locks it for update.
create table perto.key_rotation (
  is_only_row boolean primary key default true check (is_only_row),
  -- When the master key in use was taken up.
  master_since timestamptz not null,
  -- A user's key of an earlier generation is waiting to be replaced.
  user_generation integer not null default 0,
  users_since timestamptz not null
);

alter table perto.keys
  add column generation integer not null default 0,
  -- A user's new key has a new id.
  drop constraint keys_parent_id_fkey,
  add foreign key (parent_id) references perto.keys on delete cascade on update cascade;

-- The running instances, and the master key that each lists first. A new one is used once they all agree.
create table perto.key_holders (
  id uuid primary key,
  master_id text not null,
  seen_at timestamptz not null
);

-- Retention (lib/privacy/retention.ts).

create table perto.last_uses (
  user_id uuid primary key references perto.users on delete cascade,
  used_at timestamptz not null,
  warned_at timestamptz,
  -- The days since the warning on which Perto was running, and when the latest of them was counted.
  warned_days integer not null default 0,
  counted_at timestamptz,
  -- The date of a warning that their return cancelled, until they have read of it.
  missed_warning_at timestamptz,
  check ((warned_at is null) = (counted_at is null))
);

alter table perto.key_rotation enable row level security;
alter table perto.key_holders enable row level security;
alter table perto.last_uses enable row level security;
