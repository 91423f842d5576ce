-- A server may already have pgvector in another schema.
select set_config('search_path', 'perto, ' || extnamespace::regnamespace, true)
from pg_extension where extname = 'vector';

-- A bit for each dimension, set where it is positive (lib/memory/signs.ts). The first four bytes only give the length.
create function signs(embedding halfvec) returns bytea
language sql stable parallel safe
return substring(varbit_send(binary_quantize(embedding)) from 5);
