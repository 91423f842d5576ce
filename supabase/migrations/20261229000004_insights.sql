-- The dashboard (lib/insights). A day is its number since 1970, in UTC, and a week is the number of its Monday.

-- The last entry of the log that came in an export from elsewhere. Nothing up to it happened here.
alter table perto.conversations add column restored_seq integer not null default 0;

create index on perto.events (kind, conversation_id) where kind in ('level_reached', 'paused');

-- A relationship's use on one day, added up as replies end, and only while its user consents to statistics.
create table perto.activity_days (
  conversation_id uuid not null references perto.conversations on delete cascade,
  -- Copied from the conversation, so that a year of rows can be summed with no join.
  user_id uuid not null,
  persona_id uuid not null,
  day integer not null,
  messages integer not null,
  sittings integer not null,
  replies integer not null,
  input_tokens integer not null,
  output_tokens integer not null,
  unreported integer not null,
  -- Pages in her notes, by type.
  personal integer not null,
  relational integer not null,
  experiential integer not null,
  fantasy integer not null,
  -- Drawn from 0 to 1 when the row is made. A large range takes its latencies from the lowest.
  lot real not null,
  errors text[] not null,
  first_text_ms integer[] not null,
  whole_reply_ms integer[] not null,
  primary key (conversation_id, day)
);
-- The first reads a range in the order that it was written, and the second finds a sample without reading the rest.
create index on perto.activity_days (day);
create index on perto.activity_days (day, lot);

-- One row for all of a relationship's days, since grouping a year of the rows above by user is slow.
create table perto.activity_trails (
  conversation_id uuid primary key references perto.conversations on delete cascade,
  -- Those on which the user wrote.
  days integer[] not null,
  -- The latest message and sitting that were counted, so that a reply written again counts neither twice.
  last_seq integer not null,
  sitting_started_at timestamptz
);

-- Whether the day had a long sitting, a late night or a crisis. Every day of use has a row of the same
-- length, which every reply seals afresh, so a dump shows none of it. It goes when its week is released.
create table perto.wellbeing_days (
  conversation_id uuid not null references perto.conversations on delete cascade,
  day integer not null,
  sealed_signs bytea not null,
  primary key (conversation_id, day)
);

-- A finished week's noised figures, written once. What was hidden is not here.
create table perto.releases (
  week integer primary key,
  figures jsonb not null
);

alter table perto.activity_days enable row level security;
alter table perto.activity_trails enable row level security;
alter table perto.wellbeing_days enable row level security;
alter table perto.releases enable row level security;
