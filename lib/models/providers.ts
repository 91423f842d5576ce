/** `keysUrl` is where a hosted provider hands out API keys. The others run on the operator's own machines. */
type Preset = { name: string; baseUrl: string; keysUrl?: string };

// No model names: they go stale, and each server lists its own.
const PRESET_TABLE = {
  openai: {
    name: "OpenAI",
    baseUrl: "https://api.openai.com/v1",
    keysUrl: "https://platform.openai.com/api-keys",
  },
  gemini: {
    name: "Gemini",
    baseUrl: "https://generativelanguage.googleapis.com/v1beta/openai",
    keysUrl: "https://aistudio.google.com/apikey",
  },
  mistral: {
    name: "Mistral",
    baseUrl: "https://api.mistral.ai/v1",
    keysUrl: "https://console.mistral.ai/api-keys",
  },
  groq: { name: "Groq", baseUrl: "https://api.groq.com/openai/v1", keysUrl: "https://console.groq.com/keys" },
  openrouter: {
    name: "OpenRouter",
    baseUrl: "https://openrouter.ai/api/v1",
    keysUrl: "https://openrouter.ai/keys",
  },
  ollama: { name: "Ollama", baseUrl: "http://localhost:11434/v1" },
  lmstudio: { name: "LM Studio", baseUrl: "http://localhost:1234/v1" },
  llamacpp: { name: "llama.cpp", baseUrl: "http://localhost:9931/v1" },
};

export type PresetId = keyof typeof PRESET_TABLE;

export const PRESETS: Record<PresetId, Preset> = PRESET_TABLE;

export const PRESET_IDS = Object.keys(PRESETS) as PresetId[];

/** Any server with OpenAI's API is "other". */
export type ServerProvider = PresetId | "other";

/** Alike but for letter case in the host, a default port or a final slash. A path may lead to another server. */
export function isSameServer(a: string, b: string): boolean {
  const [first, second] = [a, b].map(
    (address) => URL.canParse(address) && new URL(address).href.replace(/\/$/, ""),
  );
  return first !== false && first === second;
}

export function providerOf(baseUrl: string): ServerProvider {
  return PRESET_IDS.find((id) => isSameServer(PRESETS[id].baseUrl, baseUrl)) ?? "other";
}
