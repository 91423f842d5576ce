import { sql } from "kysely";
import type { Services } from "../../lib/conversation/services.ts";
import { dayOf, WEEK, weekOf } from "../../lib/insights/calendar.ts";
import { sealSigns } from "../../lib/insights/signs.ts";
import { readPersona } from "../../lib/persona/files.ts";
import { savePersona } from "../../lib/persona/store.ts";

const SEALED_AT_ONCE = 2000;

/**
 * A year of use, as the dashboard's own rows, with no messages. Users join evenly over the year and all consent,
 * and one in twenty later withdraws. Most leave within weeks, a few stay, and one in seven has a second persona.
 */
export async function seed({ db, vault, clock }: Services, users: number): Promise<void> {
  const today = dayOf(clock.now());
  const ana = await readPersona("personas/ana");
  await savePersona(db, { ...ana, definition: { ...ana.definition, slug: "bia", name: "Bia" } });

  await db.transaction().execute(async (trx) => {
    const statements = [
      sql`select setseed(0.5)`,
      sql`create temporary table people on commit drop as
        select gen_random_uuid() as id, number, ${today}::integer - floor(random() * 365)::integer as joined,
          1 + floor(365 * random() ^ 2.5)::integer as stays, 0.15 + 0.7 * random() as keenness
        from generate_series(1, ${users}::integer) as number`,
      sql`create temporary table chats on commit drop as
        select gen_random_uuid() as id, people.id as owner_id, personas.id as persona_id, joined,
          least(${today}::integer, joined + stays) as last_day, keenness
        from people join perto.personas on slug = 'ana' or number % 7 = 0`,
      sql`insert into perto.users (id, name, email, email_verified, created_at, updated_at)
        select id, '', number || '@bench.invalid', false, to_timestamp(joined * 86400.0), to_timestamp(joined * 86400.0)
        from people`,
      sql`insert into perto.consents (user_id, purpose, granted, at)
        select id, purpose, true, to_timestamp(joined * 86400.0)
        from people, unnest(array['chat', 'memory', 'progression', 'analytics']) as purpose`,
      sql`insert into perto.consents (user_id, purpose, granted, at)
        select id, 'analytics', false, ${clock.now()} from people where number % 20 = 0`,
      sql`insert into perto.conversations (id, owner_id, persona_id, key_id, user_messages, created_at)
        select id, owner_id, persona_id, ${vault.instance.id}, 1, to_timestamp(joined * 86400.0) from chats`,
      sql`insert into perto.events (conversation_id, seq, kind, data, at)
        select id, step, 'level_reached', jsonb_build_object('level', step + 1),
          to_timestamp((joined + 0.01 + wait / keenness) * 86400)
        from chats, unnest(array[0, 1, 3, 6, 10, 16, 24, 34, 48]) with ordinality as gates (wait, step)
        where joined + wait / keenness <= last_day`,
      sql`insert into perto.events (conversation_id, seq, kind, data, at)
        select id, 100 + number, case when random() < 0.005 then 'paused' else 'feedback' end, '{}',
          to_timestamp(last_day * 86400.0)
        from chats, generate_series(1, 5) as number`,
      sql`insert into perto.activity_days
        select id, owner_id, persona_id, day, replies, 1 + replies / 12, replies, 1800 * replies, 45 * replies,
          replies / 25, replies / 5, replies / 9, replies / 6, replies / 20, random(),
          case when random() < 0.03 then array['model_timeout'] else '{}' end,
          array(select (300 + 2000 * random() ^ 3)::integer from generate_series(1, replies)),
          array(select (1500 + 6000 * random() ^ 3)::integer from generate_series(1, replies))
        from (select chats.*, day, 1 + floor(35 * random() ^ 2)::integer as replies, random() as mood
          from chats, generate_series(joined, last_day) as day offset 0) as days
        where day = joined or mood < keenness
        order by day`,
      sql`insert into perto.activity_trails
        select conversation_id, array_agg(day order by day), 0, null from perto.activity_days group by conversation_id`,
    ];
    for (const statement of statements) await statement.execute(trx);
  });

  // Those of earlier weeks would have gone with their releases.
  const recent = await db
    .selectFrom("activityDays")
    .select(["conversationId", "day", "lot"])
    .where("day", ">=", weekOf(today) - WEEK)
    .execute();
  const sealed = recent.map(({ lot, ...row }) => ({
    ...row,
    sealedSigns: sealSigns(vault.instance, row, {
      longSitting: lot > 0.9,
      lateNight: lot < 0.1,
      referral: lot < 0.005,
    }),
  }));
  while (sealed.length > 0)
    await db.insertInto("wellbeingDays").values(sealed.splice(0, SEALED_AT_ONCE)).execute();
}
