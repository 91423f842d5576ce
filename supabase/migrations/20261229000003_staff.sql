-- What staff have done (lib/accounts/audit.ts). It holds ids and no names, and has no foreign keys, so an erasure
-- leaves it as it is.
create table perto.audit_log (
  seq bigint generated always as identity primary key,
  at timestamptz not null,
  -- Null for the command line, and for what Perto does by itself.
  actor_id uuid,
  action text not null,
  target_id uuid,
  detail jsonb not null
);
create index on perto.audit_log (actor_id, seq);
create index on perto.audit_log (target_id, seq);
create index on perto.audit_log (action, seq);
create unique index on perto.audit_log (actor_id, ((at at time zone 'UTC')::date)) where action = 'dashboard_viewed';

create function perto.refuse_audit_change() returns trigger language plpgsql as $$
begin
  raise exception 'the audit log is append-only: % is refused', tg_op;
end
$$;
create trigger append_only before update or delete or truncate on perto.audit_log
for each statement execute function perto.refuse_audit_change();
-- Otherwise a session that calls itself a replica would skip it.
alter table perto.audit_log enable always trigger append_only;

-- What waits for a second admin (lib/accounts/requests.ts). A request that ends is deleted, and the log says how it ended.
create table perto.staff_requests (
  id uuid primary key default gen_random_uuid(),
  kind text not null check (kind in ('erase', 'grant_admin', 'remove_admin')),
  requester_id uuid not null references perto.users on delete cascade,
  target_id uuid not null references perto.users on delete cascade,
  -- The role that the target would get.
  role text check (role in ('user', 'analyst', 'admin')),
  expires_at timestamptz not null,
  unique (target_id, kind),
  check (requester_id <> target_id),
  check ((kind = 'erase') = (role is null)),
  check ((kind = 'grant_admin') = (role is not distinct from 'admin'))
);
create index on perto.staff_requests (requester_id);

-- A link is listed and revoked by this, so that its hash stays on the server.
alter table perto.invitations add column id uuid not null unique default gen_random_uuid();

create index on perto.users (role) where role <> 'user';

alter table perto.audit_log enable row level security;
alter table perto.staff_requests enable row level security;
