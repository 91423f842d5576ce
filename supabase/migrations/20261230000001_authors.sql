-- Users' personas, beside the bundled ones. Their text is not sealed: once published, it is everyone's to read.
alter table perto.personas
  add column author_id uuid references perto.users on delete cascade,
  -- 'offered' is private, and waits for an admin. 'retired' is the copy that others' chats are left with when the
  -- persona is unpublished or deleted (lib/persona/retire.ts). It has her slug, so their addresses go on working.
  add column state text not null default 'bundled'
    check (state in ('bundled', 'private', 'offered', 'published', 'retired')),
  -- What an imported card held that Perto has no use for. Not jsonb, which refuses some strings and reorders keys.
  add column extras text,
  add column avatar bytea,
  -- Of the definition, the pages and the extras, for the author's quota.
  add column bytes integer not null default 0,
  add column updated_at timestamptz,
  drop constraint personas_slug_key,
  add check ((author_id is null) = (state in ('bundled', 'retired'))),
  -- Two hyphens mark a user's slug, so no later bundled persona can take it.
  add check ((state = 'bundled') = (slug not like '%--%'));
create unique index on perto.personas (slug) where state <> 'retired';
create unique index on perto.personas (slug) where state = 'retired';
create index on perto.personas (author_id);
create index on perto.conversations (persona_id);
create index on perto.disclosures (persona_id, page_id);

alter table perto.pages
  add column position integer not null default 0,
  add column title text,
  -- When it is not null, the page is put in a prompt by its keys and never by its meaning.
  add column lore jsonb;
