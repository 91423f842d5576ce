-- The outside hosts that they know to receive their messages. Null until the first page after the welcome.
alter table perto.profiles add column told_hosts text[];

-- An erasure waits here until it is on the list that is kept outside the database, and its files are gone.
create table perto.unlisted_erasures (
  id uuid primary key,
  kind text not null check (kind in ('account', 'relationship')),
  -- Whose files go with it. It is no reference, since the account may be gone.
  owner_id uuid not null,
  at timestamptz not null
);
alter table perto.unlisted_erasures enable row level security;
