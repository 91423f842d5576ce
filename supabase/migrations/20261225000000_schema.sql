-- Columns named sealed_* hold AES-256-GCM ciphertext (lib/vault).
-- Times come from the app's clock, so no domain column defaults to now().

create schema if not exists extensions;
create extension if not exists vector with schema extensions;
create schema perto;
-- pg-boss fills this one itself. It is made here so that it is closed from the start.
create schema if not exists pgboss;

-- A server may already have pgvector in another schema.
select set_config('search_path', 'perto, ' || extnamespace::regnamespace, true)
from pg_extension where extname = 'vector';

-- Binds the operator now, so that queries need neither a search path nor pgvector's schema.
-- Null across sizes: a server can change its model and keep the name.
create function similarity(a halfvec, b halfvec) returns double precision
language sql immutable parallel safe
return case when vector_dims(a) = vector_dims(b) then 1 - (a <=> b) end;

-- Accounts. These six tables are better-auth's, apart from users.role.

create table users (
  id uuid primary key default gen_random_uuid(),
  name text not null,
  email text not null unique,
  email_verified boolean not null,
  image text,
  is_anonymous boolean not null default false,
  role text not null default 'user' check (role in ('user', 'analyst', 'admin')),
  created_at timestamptz not null,
  updated_at timestamptz not null
);

create table sessions (
  id uuid primary key default gen_random_uuid(),
  user_id uuid not null references users on delete cascade,
  token text not null unique,
  ip_address text,
  user_agent text,
  expires_at timestamptz not null,
  created_at timestamptz not null,
  updated_at timestamptz not null
);
create index on sessions (user_id);

create table credentials (
  id uuid primary key default gen_random_uuid(),
  user_id uuid not null references users on delete cascade,
  account_id text not null,
  provider_id text not null,
  password text,
  access_token text,
  refresh_token text,
  id_token text,
  access_token_expires_at timestamptz,
  refresh_token_expires_at timestamptz,
  scope text,
  created_at timestamptz not null,
  updated_at timestamptz not null,
  unique (user_id, provider_id)
);

create table verifications (
  id uuid primary key default gen_random_uuid(),
  identifier text not null,
  value text not null,
  expires_at timestamptz not null,
  created_at timestamptz not null,
  updated_at timestamptz not null
);
create index on verifications (identifier);

create table api_keys (
  id uuid primary key default gen_random_uuid(),
  reference_id uuid not null references users on delete cascade,
  config_id text not null,
  key text not null unique,
  name text,
  start text,
  prefix text,
  enabled boolean,
  permissions text,
  metadata text,
  refill_interval integer,
  refill_amount integer,
  remaining integer,
  rate_limit_enabled boolean,
  rate_limit_time_window integer,
  rate_limit_max integer,
  request_count integer,
  last_refill_at timestamptz,
  last_request timestamptz,
  expires_at timestamptz,
  created_at timestamptz not null,
  updated_at timestamptz not null
);
create index on api_keys (reference_id);

create table rate_limits (
  id uuid primary key default gen_random_uuid(),
  key text not null unique,
  count integer not null,
  last_request bigint not null
);

create table invitations (
  token_hash text primary key,
  role text not null check (role in ('user', 'admin')),
  -- A link makes one account at most.
  admitted boolean not null default false,
  expires_at timestamptz not null
);

create table profiles (
  user_id uuid primary key references users on delete cascade,
  adult boolean not null,
  locale text not null,
  time_zone text not null,
  country text,
  shows_progress boolean not null,
  theme text not null check (theme in ('system', 'light', 'dark')),
  reply_length text not null check (reply_length in ('short', 'natural', 'long'))
);

-- Append only: the latest row for a purpose is in force.
create table consents (
  user_id uuid not null references users on delete cascade,
  seq bigint generated always as identity,
  purpose text not null check (purpose in ('memory', 'progression', 'analytics')),
  granted boolean not null,
  at timestamptz not null,
  primary key (user_id, seq)
);

-- Keys. Each is sealed by its parent, or by the master key when it has none.

create table keys (
  id uuid primary key,
  kind text not null check (kind in ('instance', 'user', 'conversation')),
  owner_id uuid references users on delete cascade,
  parent_id uuid references keys on delete cascade,
  sealed_key bytea not null,
  check ((kind = 'instance') = (owner_id is null)),
  check ((kind = 'conversation') = (parent_id is not null))
);
create unique index on keys (kind) where kind = 'instance';
create unique index on keys (owner_id) where kind = 'user';
create index on keys (parent_id);

create table instance_settings (
  name text primary key,
  sealed_value bytea not null
);

-- Personas.

create table personas (
  id uuid primary key default gen_random_uuid(),
  slug text not null unique,
  -- A hash of the definition and the pages.
  revision text not null,
  definition jsonb not null
);

create table pages (
  persona_id uuid not null references personas on delete cascade,
  id text not null,
  level integer not null check (level >= 1),
  type text not null check (type in ('personal', 'relational', 'experiential', 'fantasy')),
  importance double precision not null check (importance between 0 and 1),
  subject text not null,
  tags jsonb not null,
  related text[] not null,
  text jsonb not null,
  primary key (persona_id, id)
);

create table page_vectors (
  persona_id uuid not null,
  page_id text not null,
  embedder text not null,
  passage integer not null,
  embedding halfvec not null,
  primary key (persona_id, embedder, page_id, passage),
  foreign key (persona_id, page_id) references pages on delete cascade
);

-- The log. Messages and events draw on one sequence per conversation.

create table conversations (
  id uuid primary key,
  owner_id uuid not null references users on delete cascade,
  persona_id uuid not null references personas,
  key_id uuid not null references keys on delete cascade,
  last_seq integer not null default 0,
  -- Imported messages are numbered upwards from far below zero, so that they come before all that is said here.
  last_imported_seq integer not null default -1000000000,
  -- Goes up when the past changes. Caches, and work that was under way, are good for one revision.
  revision integer not null default 0,
  -- Goes up whenever the claims change.
  claims_revision integer not null default 0,
  -- How many of the messages said here are the user's, so that opening a long chat need not count them.
  user_messages integer not null default 0,
  created_at timestamptz not null,
  unique (owner_id, persona_id)
);

create table members (
  conversation_id uuid not null references conversations on delete cascade,
  user_id uuid not null references users on delete cascade,
  primary key (user_id, conversation_id)
);
create index on members (conversation_id);

-- A reply that ends with text joins the log as a message of the same id.
create table replies (
  conversation_id uuid not null references conversations on delete cascade,
  id uuid not null,
  status text not null check (status in ('waiting', 'streaming', 'done', 'stopped', 'failed')),
  -- How many earlier tries at the same messages died with their process.
  crashes integer not null default 0,
  lease_until timestamptz,
  stop_requested boolean not null default false,
  sealed_partial bytea,
  failure text,
  model text,
  -- The ids of what recall put in its prompt, and the move that was suggested.
  recalled jsonb,
  -- While it is being written: the reply that the user asked to have again, which it must not repeat.
  sealed_replaced bytea,
  created_at timestamptz not null,
  primary key (conversation_id, id),
  check ((status = 'streaming') = (lease_until is not null)),
  check ((status = 'failed') = (failure is not null))
);
create unique index on replies (conversation_id, status) where status in ('waiting', 'streaming');
create index on replies (conversation_id, failure) where failure is not null;

-- Clients choose ids, so an id is unique only within its conversation and reveals nothing of others.
create table messages (
  conversation_id uuid not null references conversations on delete cascade,
  id uuid not null,
  seq integer not null,
  -- Null when the persona wrote it.
  author_id uuid references users on delete cascade,
  -- The reply that answers it.
  reply_id uuid,
  -- The earlier message that it was written in reply to, which may since have been deleted.
  quoted_id uuid,
  sealed_text bytea not null,
  -- The name that an imported file gave its author.
  sealed_speaker bytea,
  language text not null,
  -- Whether long-term memory had consent when it was written.
  memorable boolean not null,
  -- Either keeps it on screen, and out of prompts and recall: it holds something that the user had
  -- forgotten, or the model's server refused it and would refuse every later prompt that had it.
  forgotten boolean not null default false,
  refused boolean not null default false,
  edits integer not null default 0,
  at timestamptz not null,
  -- The user's at the time, which is what "tomorrow" was said in.
  time_zone text not null,
  primary key (conversation_id, id),
  unique (conversation_id, seq),
  foreign key (conversation_id, reply_id) references replies
);
create index on messages (conversation_id, reply_id) where reply_id is not null;

create table events (
  conversation_id uuid not null references conversations on delete cascade,
  seq integer not null,
  kind text not null,
  data jsonb not null,
  at timestamptz not null,
  primary key (conversation_id, seq)
);
create index on events (conversation_id, kind, seq);

-- What is derived from the log. A row that comes from one message goes when that message does.

-- No vector index: an exact scan of one conversation loses nothing, and a shared index would.
create table message_vectors (
  conversation_id uuid not null,
  message_id uuid not null,
  embedder text not null,
  passage integer not null,
  embedding halfvec not null,
  primary key (conversation_id, message_id, embedder, passage),
  foreign key (conversation_id, message_id) references messages on delete cascade
);

create table trust_events (
  conversation_id uuid not null,
  message_id uuid not null,
  seq integer not null,
  -- The log's last entry when it was weighed, which places it among the levels and sanctions in events.
  after_seq integer not null,
  -- What was read from its text alone, so that an undo needs no encoder.
  sealed_perception bytea not null,
  sealed_event bytea not null,
  primary key (conversation_id, message_id),
  foreign key (conversation_id, message_id) references messages on delete cascade
);
create index on trust_events (conversation_id, seq);

create table relationships (
  conversation_id uuid primary key references conversations on delete cascade,
  tone text not null default 'friendship' check (tone in ('friendship', 'romantic')),
  -- The fold of trust_events and rulings so far (lib/progression/standing.ts). Null before the first.
  standing jsonb,
  level integer generated always as (coalesce((standing ->> 'level')::integer, 1)) stored,
  -- In milliseconds. Not null while there is a flag for admins.
  paused_at bigint generated always as ((standing -> 'pause' ->> 'from')::bigint) stored
);
create index on relationships (paused_at) where paused_at is not null;

create table disclosures (
  conversation_id uuid not null,
  message_id uuid not null,
  persona_id uuid not null,
  page_id text not null,
  primary key (conversation_id, message_id, page_id),
  foreign key (conversation_id, message_id) references messages on delete cascade,
  foreign key (persona_id, page_id) references pages on delete cascade
);

-- What one message says of the user, or what they wrote on the memory page. Facts are a fold of these.
create table claims (
  conversation_id uuid not null references conversations on delete cascade,
  id uuid not null,
  message_id uuid,
  origin text not null check (origin in ('rules', 'model', 'user')),
  seq integer not null,
  position integer not null,
  sealed_claim bytea not null,
  pinned boolean not null default false,
  at timestamptz not null,
  primary key (conversation_id, id),
  foreign key (conversation_id, message_id) references messages on delete cascade,
  check ((origin = 'user') = (message_id is null))
);
create index on claims (conversation_id, message_id);

create table claim_vectors (
  conversation_id uuid not null,
  claim_id uuid not null,
  embedder text not null,
  -- Null when the embedder refused it.
  embedding halfvec,
  -- The claims that were near enough to say the same thing when this one was embedded.
  twins uuid[] not null,
  primary key (conversation_id, embedder, claim_id),
  foreign key (conversation_id, claim_id) references claims on delete cascade
);
create index on claim_vectors (conversation_id, claim_id);

-- A message that takes back the one before it ("just kidding").
create table retractions (
  conversation_id uuid not null,
  message_id uuid not null,
  retracted_id uuid not null,
  primary key (conversation_id, message_id),
  foreign key (conversation_id, message_id) references messages on delete cascade,
  foreign key (conversation_id, retracted_id) references messages on delete cascade
);
create index on retractions (conversation_id, retracted_id);

-- Which messages the chat model has read for facts. It is not a cursor, so an edit costs one call.
create table extractions (
  conversation_id uuid not null,
  message_id uuid not null,
  seq integer not null,
  status text not null check (status in ('awaiting_model', 'done', 'failed')),
  failures integer not null default 0,
  primary key (conversation_id, message_id),
  foreign key (conversation_id, message_id) references messages on delete cascade
);
create index on extractions (conversation_id, seq) where status <> 'done';

-- One for each block of messages. The id stands for the block's exact contents.
create table summaries (
  conversation_id uuid not null references conversations on delete cascade,
  id uuid not null,
  first_seq integer not null,
  last_seq integer not null,
  -- Quotes chosen by code stand in until the chat model has written one, and stay if it cannot.
  status text not null check (status in ('awaiting_model', 'quotes', 'written')),
  failures integer not null default 0,
  sealed_text bytea not null,
  at timestamptz not null,
  primary key (conversation_id, id)
);
create index on summaries (conversation_id, last_seq);
create index on summaries (conversation_id) where status = 'awaiting_model';

create table thread_notes (
  conversation_id uuid not null,
  message_id uuid not null,
  seq integer not null,
  -- The message that opened its topic.
  topic_id uuid,
  is_key boolean not null,
  sealed_note bytea not null,
  -- The whole thread after this message. The latest note has it, and enough others to replay from.
  sealed_thread bytea,
  is_checkpoint boolean not null,
  primary key (conversation_id, message_id),
  foreign key (conversation_id, message_id) references messages on delete cascade
);
create index on thread_notes (conversation_id, seq);

-- How a reply went down, as read from the user's next message. Thumbs and regenerations are events.
create table reactions (
  conversation_id uuid not null,
  message_id uuid not null,
  seq integer not null,
  reply_id uuid not null,
  move text not null,
  success boolean not null,
  primary key (conversation_id, message_id),
  foreign key (conversation_id, message_id) references messages on delete cascade,
  foreign key (conversation_id, reply_id) references messages on delete cascade
);
create index on reactions (conversation_id, seq);
create index on reactions (conversation_id, reply_id);

-- How far each step of reflection has read the log.
create table reflection_cursors (
  conversation_id uuid not null references conversations on delete cascade,
  step text not null,
  seq integer not null,
  failures integer not null default 0,
  skipped_seqs integer[] not null default '{}',
  primary key (conversation_id, step)
);

-- Supabase's API roles get nothing. Row security with no policy stops them even after a careless grant.
-- Every later migration that adds a table must enable row security on it.
do $$
declare
  target text;
begin
  for target in select tablename from pg_tables where schemaname = 'perto' loop
    execute format('alter table perto.%I enable row level security', target);
  end loop;
  revoke all on schema perto, pgboss from public;
  for target in select rolname from pg_roles where rolname in ('anon', 'authenticated') loop
    execute format('revoke all on schema perto, pgboss from %I', target);
    if to_regnamespace('supabase_migrations') is not null then
      execute format('revoke all on schema supabase_migrations from %I', target);
    end if;
    execute format('revoke all on all tables in schema perto from %I', target);
  end loop;
end
$$;
