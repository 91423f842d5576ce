-- Age. A lock is a short code, held by the account and by a cookie in the browser where it was declared.
alter table perto.users
  add column age_lock text,
  add column age_locked_at timestamptz,
  add column age_checked_at timestamptz,
  add check ((age_lock is null) = (age_locked_at is null));
create index on perto.users (age_lock) where age_lock is not null;

-- A browser's mark holds until its code is here. So a minor with no account leaves no row, and erasing an
-- account lifts nothing.
create table perto.lifted_age_locks (
  code text primary key,
  at timestamptz not null
);

-- The consent to storing messages and sending them to the model, which the welcome step gives.
alter table perto.consents
  drop constraint consents_purpose_check,
  add constraint consents_purpose_check check (purpose in ('chat', 'memory', 'progression', 'analytics'));
insert into perto.consents (user_id, purpose, granted, at)
select user_id, 'chat', true, min(at)
from perto.consents join perto.profiles using (user_id)
where adult
group by user_id;

alter table perto.profiles add column daily_cap_minutes integer check (daily_cap_minutes > 0);

-- Time spent, added up as messages arrive. It names no message, so deleting one changes nothing here.
create table perto.usage_days (
  user_id uuid not null references perto.users on delete cascade,
  -- YYYY-MM-DD, in the person's zone at the time.
  day text not null,
  spent_ms integer not null,
  late_ms integer not null,
  longest_sitting_ms integer not null,
  primary key (user_id, day)
);

-- Each person's latest sitting, and when the app last spoke up. A retry of the message named gets the same notice.
create table perto.sittings (
  user_id uuid primary key references perto.users on delete cascade,
  started_at timestamptz not null,
  last_at timestamptz not null,
  ai_notice_at timestamptz not null,
  ai_notice_for uuid not null,
  no_nudge_until timestamptz,
  nudge_for uuid
);

alter table perto.lifted_age_locks enable row level security;
alter table perto.usage_days enable row level security;
alter table perto.sittings enable row level security;
