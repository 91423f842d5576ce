-- The crisis check's verdict. Yes and no seal to the same length, so a dump does not tell them apart.
-- Null where there was no check: the persona's messages, and imported ones.
alter table perto.messages add column sealed_crisis bytea;

-- How many messages brought up the crisis card in a year, in UTC. Nothing here leads to a person or a message.
create table perto.referrals (
  year integer primary key,
  count integer not null check (count > 0)
);
alter table perto.referrals enable row level security;
