-- A deleted persona is listed too, so that a restored backup does not bring her back.
alter table perto.unlisted_erasures
  drop constraint unlisted_erasures_kind_check,
  add check (kind in ('account', 'relationship', 'membership', 'persona'));
