-- A server may already have pgvector in another schema.
select set_config('search_path', 'perto, ' || extnamespace::regnamespace, true)
from pg_extension where extname = 'vector';

-- A bit for each dimension, set where it is positive (lib/memory/signs.ts). The first four bytes only give the length.
create function signs(embedding halfvec) returns bytea
language sql stable parallel safe
return substring(varbit_send(binary_quantize(embedding)) from 5);

-- Without these, erasing one account reads every message, key and conversation there is.
create index on messages (author_id) where author_id is not null;
create index on keys (owner_id);
create index on conversations (key_id);

-- In this order, the key also serves the cascade from claims.
alter table claim_vectors drop constraint claim_vectors_pkey, add primary key (conversation_id, claim_id, embedder);
drop index claim_vectors_conversation_id_claim_id_idx;
