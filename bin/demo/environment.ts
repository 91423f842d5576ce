import { resolve } from "node:path";
import envPaths from "env-paths";
import type { Environment } from "../../lib/config/model-settings.ts";
import { STAND_IN } from "./stand-in.ts";

// What the system and the models' cache need. It lists what stays, so that no later setting can slip through.
const INHERITED =
  /^(PATH|HOME|USER|LANG|LC_\w+|TZ|TERM|NO_COLOR|TMPDIR|TE?MP|XDG_\w+|(DY)?LD_LIBRARY_PATH|NODE_\w+|NEXT_TELEMETRY_DISABLED|(HTTPS?|NO)_PROXY|SSL_CERT_\w+|SYSTEMROOT|COMSPEC|PATHEXT|USERPROFILE|(LOCAL)?APPDATA|HF_ENDPOINT|PERTO_MODELS_DIR)$/i;

type Demo = { dir: string; port: number; encoder: boolean; modelUrl: string };

/** Settings that name none of the operator's data, database, bucket, mail server or model. */
export function demoEnvironment(env: Environment, { dir, port, encoder, modelUrl }: Demo): Environment {
  return {
    ...Object.fromEntries(Object.entries(env).filter(([name]) => INHERITED.test(name))),
    PERTO_ENV_FILE: "",
    PERTO_DATA_DIR: dir,
    HOST: "127.0.0.1",
    PORT: String(port),
    OPENAI_BASE_URL: modelUrl,
    PERTO_CHAT_MODEL: STAND_IN,
    // The stand-in can neither read facts nor summarise. The rules still do both.
    PERTO_MODEL_REFLECTION: "off",
    PERTO_EMBEDDING_MODEL: encoder ? undefined : "off",
    // At the natural pace, one user takes 88 days and some 400 messages to reach level 10.
    PERTO_PACE: "quick",
    PERTO_RETENTION_GUEST_DAYS: "off",
    PERTO_BACKUP_HOURS: "off",
    PERTO_LOG_LEVEL: "error",
  };
}

/** Where the operator's own data is, or would be without the setting. */
export function realDataFolders(env: Environment): string[] {
  const named = env.PERTO_DATA_DIR?.trim();
  return [envPaths("perto", { suffix: "" }).data, ...(named ? [resolve(named)] : [])];
}
