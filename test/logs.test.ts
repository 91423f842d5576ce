import { sql } from "kysely";
import { expect, onTestFinished, test } from "vitest";
import { readSettings } from "../lib/config/settings.ts";
import { openDatabase } from "../lib/db/database.ts";
import { migrate } from "../lib/db/migrate.ts";
import { createLog } from "../lib/telemetry/log.ts";
import { ACTIONS, callAction } from "./actions.ts";
import { DROP_CONNECTION, lastTurn, refuse, startScriptedModel } from "./scripted-model.ts";
import { adult, client, scriptedEnv, startServer } from "./server.ts";
import { readyStorage } from "./storage.ts";
import { eventually } from "./world.ts";

const MARKER = "quokka";
// Its second line looks like a frame of a stack trace.
const TEXT = `My dog is called Quokka and I love ${MARKER} pie\n    at ${MARKER} (${MARKER}.js:1:1)`;

/** Postgres refuses rows of anyone whose name ends in the table's, and quotes the name, as it quotes a bad value. */
const FAULTS = `do $$ declare target text; begin
  create function perto.fault() returns trigger language plpgsql as $body$
  declare fields jsonb := to_jsonb(new); who text;
  begin
    select name into who from perto.users where id::text = fields->>'owner_id'
      or id = (select owner_id from perto.conversations where id::text = fields->>'conversation_id');
    who := coalesce(fields->>'name', who);
    if who like '% ' || tg_table_name then raise '%', who using detail = who, hint = who; end if;
    return new;
  end $body$;
  foreach target in array array['users', 'conversations', 'messages', 'reflection_cursors'] loop
    execute format('create trigger fault before insert or update on perto.%I for each row execute function perto.fault()', target);
  end loop;
end $$`;

async function withDatabase(env, use) {
  const database = await openDatabase(readSettings(env), createLog("silent"));
  return use(database.db).finally(() => database.close());
}

/** Sealed columns too, as bytes, in case one is sealed in name only. */
async function columnsWithMarker(db) {
  const { rows } =
    await sql`select table_schema as schema, table_name as name, column_name as field, data_type as type
    from information_schema.columns where table_schema not in ('pg_catalog', 'information_schema')`.execute(
      db,
    );
  const found = [];
  for (const { schema, name, field, type } of rows) {
    const text = type === "bytea" ? sql`encode(${sql.id(field)}, 'escape')` : sql`${sql.id(field)}::text`;
    const hits =
      await sql`select 1 from ${sql.id(schema, name)} where ${text} ilike ${`%${MARKER}%`}`.execute(db);
    if (hits.rows.length > 0) found.push(`${schema}.${name}.${field}`);
  }
  return found;
}

test("whatever fails, nothing that was said reaches the output, a job, the health check or an unsealed column", async () => {
  const [model, storage] = await Promise.all([startScriptedModel(), readyStorage()]);
  await withDatabase(storage.env, async (db) => {
    await migrate(db, "supabase/migrations");
    await sql.raw(FAULTS).execute(db);
  });
  const embedder = { PERTO_EMBEDDING_BASE_URL: model.url, PERTO_EMBEDDING_MODEL: "scripted" };
  model.embeds = (texts) => texts.map(() => [1, 0]);
  const server = await startServer({
    ...storage.env,
    ...scriptedEnv(model),
    ...embedder,
    PERTO_LOG_LEVEL: "debug",
  });
  onTestFinished(async () => {
    await Promise.all([server.stop(), model.close()]);
    await storage.remove();
  });
  const logged = (words) => eventually(() => expect(server.output).toContain(words));
  const reports = [];
  const fails = async (status, answer) => {
    const response = await answer;
    expect(response.status).toBe(status);
    reports.push(response.body instanceof ReadableStream ? await response.text() : response.body);
  };

  const user = await adult(server.url, { name: MARKER });
  model.usually = () => [`A ${MARKER}, how lovely.`];
  model.reflects = ({ text }) => refuse(500, text, MARKER);
  expect((await user.say(TEXT)).body.reply.text).toContain(MARKER);
  await logged("failed at reflection");
  await user.call("POST", "/api/v1/relationships/ana/facts", { text: `I collect ${MARKER} stamps` });
  const line = JSON.stringify({ name: MARKER, is_user: true, send_date: 1.7e12, mes: TEXT });
  expect((await user.importChat(`${line}\n{"mes": ${MARKER}}`)).body.imported).toBe(1);
  for (const path of ["memories/search?persona=ana&", "relationships/ana/messages/search?"])
    expect(JSON.stringify((await user.get(`/api/v1/${path}q=${MARKER}`)).body)).toContain(MARKER);

  model.embeds = (texts) => refuse(400, texts.join(), MARKER);
  for (const steps of [
    (echo) => [refuse(400, echo, MARKER)],
    (echo) => [{ event: { error: { message: echo, type: MARKER, code: MARKER } } }],
    (echo) => [{ event: { choices: echo } }],
    () => [`Half a ${MARKER}. `, DROP_CONNECTION],
  ]) {
    model.usually = (request) => steps(lastTurn(request));
    expect((await user.say(TEXT)).status).toBe(502);
  }
  await logged("a chat model failed");
  await logged("the embedder failed");

  const broken = `{"text": ${MARKER}`;
  await fails(400, user.call("POST", "/api/v1/chat", broken));
  await fails(400, user.importChat(broken));
  await user.fetch("/api/auth/sign-up/email", { method: "POST", body: broken });
  await user.fetch(`/chat/ana/memory?q=${MARKER}%E0%A4%A`);

  for (const action of [ACTIONS.addFact.id, MARKER]) {
    const headers = { "next-action": action, "content-type": "text/plain" };
    await user.fetch(`/chat/ana/memory?q=${MARKER}`, { method: "POST", body: `[${MARKER}]`, headers });
  }

  const rename = (who, table) => who.call("PUT", "/api/v1/me", { name: `${MARKER} ${table}` });
  const newcomer = { email: "sam@example.org", password: "correct horse", name: `${MARKER} users` };
  await fails(422, client(server.url).call("POST", "/api/auth/sign-up/email", newcomer));
  reports.push((await callAction(user, "saveProfile", { name: `${MARKER} users` })).result);
  expect(reports.at(-1).code).toBe("internal");
  await rename(user, "messages");
  await fails(500, user.say(TEXT));
  await logged('"code":"P0001"');

  model.usually = () => [`A ${MARKER} again.`];
  await rename(user, "reflection_cursors");
  await user.say(TEXT);
  await logged('"reflection failed"');

  const homeless = await adult(server.url);
  await rename(homeless, "conversations");
  expect((await homeless.fetch(`/chat/ana?q=${MARKER}`)).status).toBe(500);
  reports.push((await user.get("/api/health")).body);
  await server.stop();

  expect(server.output.split("\n").filter((each) => each.toLowerCase().includes(MARKER))).toEqual([]);
  expect(server.output).toMatch(/"source":"console","error":\{[^\n]*"code":"P0001","frames":\["at /);
  expect(JSON.stringify(reports).toLowerCase()).not.toContain(MARKER);
  await withDatabase(storage.env, async (db) => {
    // The name in a profile is not sealed, so finding it shows that the search would find a message.
    expect(await columnsWithMarker(db)).toEqual(["perto.users.name"]);
  });
});
