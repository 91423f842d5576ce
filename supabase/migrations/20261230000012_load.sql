-- Two marks on a conversation, so that sweeps and polls cost in proportion to what has changed.

alter table perto.conversations
  -- The steps of reflection that a sweep last found to have nothing left to do here. Empty since any change.
  add column settled_for text collate "C" not null default '',
  -- The transaction that last changed what an open chat shows (lib/messages/pulse.ts).
  add column changed_in xid8;
create index on perto.conversations (settled_for, id);
create index on perto.conversations (changed_in);

create function perto.mark_conversation() returns trigger language plpgsql set search_path = '' as $$
begin
  new.settled_for := '';
  if (new.last_seq, new.revision) <> (old.last_seq, old.revision) then
    new.changed_in := pg_current_xact_id();
  end if;
  return new;
end
$$;
create trigger mark_conversation before update of last_seq, revision, claims_revision on perto.conversations
for each row execute function perto.mark_conversation();

-- A retry queues a reply and adds nothing to the log. Whoever queues one has locked the conversation already.
create function perto.mark_queued_reply() returns trigger language plpgsql set search_path = '' as $$
begin
  update perto.conversations set changed_in = pg_current_xact_id()
  where id = new.conversation_id and changed_in is distinct from pg_current_xact_id();
  return null;
end
$$;
create trigger mark_queued_reply after insert on perto.replies
for each row when (new.status = 'waiting') execute function perto.mark_queued_reply();

-- The step has derived nothing from any entry after this one, so it has nothing there to replace.
alter table perto.reflection_cursors add column new_after integer not null default 2147483647;

create index on perto.extractions (conversation_id) where status = 'awaiting_model';
