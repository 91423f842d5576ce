-- Two-step sign-in (lib/accounts/second-factor.ts).

alter table perto.users add column two_factor_enabled boolean not null default false;

-- better-auth's, apart from spent_codes. It encrypts the secret and the backup codes.
create table perto.two_factors (
  id uuid primary key default gen_random_uuid(),
  user_id uuid not null unique references perto.users on delete cascade,
  secret text not null,
  backup_codes text not null,
  -- False until a first code shows that the authenticator has the secret.
  verified boolean not null,
  -- For the library's own lockout, which is off: see guesses.
  failed_verification_count integer,
  locked_until timestamptz,
  -- The latest codes that were taken, oldest first. None is taken again.
  spent_codes text[] not null default '{}'
);

alter table perto.sessions add column code_passed_at timestamptz;

-- A code counts only for the role that was held when it was given, whichever way the role changes.
create function perto.forget_passed_codes() returns trigger language plpgsql set search_path = '' as $$
begin
  update perto.sessions set code_passed_at = null where user_id = new.id;
  return null;
end $$;

create trigger forget_passed_codes after update of role on perto.users
for each row when (old.role <> new.role) execute function perto.forget_passed_codes();

-- Wrong passwords and codes in a row (lib/accounts/guesses.ts).
create table perto.guesses (
  -- The SHA-256 of an e-mail address, which need not have an account.
  account text not null,
  kind text not null check (kind in ('password', 'known_password', 'code')),
  count integer not null,
  last_at timestamptz not null,
  primary key (account, kind)
);

alter table perto.two_factors enable row level security;
alter table perto.guesses enable row level security;
