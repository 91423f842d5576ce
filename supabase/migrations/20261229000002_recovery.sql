-- One link a person, so that a newer one voids the older.
create table perto.password_resets (
  user_id uuid primary key references perto.users on delete cascade,
  token_hash bytea not null unique,
  -- A digest of the stored password when the link was made. Any change of password thus voids the link.
  password_digest bytea not null,
  expires_at timestamptz not null,
  -- How many links were made since counted_since, which limits the mail to one address.
  links integer not null,
  counted_since timestamptz not null
);

alter table perto.password_resets enable row level security;

-- Where warnings are mailed, one that was not yet delivered does not run.
alter table perto.last_uses add column warning_delivered boolean not null default false;
