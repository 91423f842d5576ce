-- Which process runs a scheduled task that needs only one, and when it last began.
create table perto.scheduled_tasks (
  name text primary key,
  started_at timestamptz not null,
  holder uuid,
  held_until timestamptz
);
alter table perto.scheduled_tasks enable row level security;
