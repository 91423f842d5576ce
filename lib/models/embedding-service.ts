import { z } from "zod";
import { bearsSecret } from "../vault/bearer.ts";
import { EMBEDDING_BATCH, type Embedder } from "./embedder.ts";

/** A full batch of the longest messages, with room for JSON's escapes. */
export const MAX_EMBEDDING_BYTES = 1024 * 1024;

export type EmbeddingAnswer = { status: number; body: object };

const text = z.string().min(1);
const embeddingRequest = z.object({
  model: z.string(),
  input: z.union([text.transform((one) => [one]), z.array(text).min(1).max(EMBEDDING_BATCH)], {
    error: `must be a text, or a list of 1 to ${EMBEDDING_BATCH} texts`,
  }),
  encoding_format: z.literal("float").optional(),
});

/** In the shape that OpenAI's clients read. */
export const refusal = (status: number, message: string): EmbeddingAnswer => ({
  status,
  body: { error: { message } },
});

/** Null when the request may go on. Check this before reading its body. */
export function refuseStranger(key: string | undefined, authorization?: string): EmbeddingAnswer | null {
  return key && !bearsSecret(authorization, key)
    ? refusal(401, "Send PERTO_EMBEDDING_API_KEY as a bearer token.")
    : null;
}

/** Answers `POST /v1/embeddings`. It keeps and logs no text. */
export async function answerEmbeddings(embedder: Embedder, body: unknown): Promise<EmbeddingAnswer> {
  const parsed = embeddingRequest.safeParse(body);
  if (!parsed.success) {
    const [issue] = parsed.error.issues;
    return refusal(400, `${issue?.path.join(".") || "body"}: ${issue?.message}`);
  }
  const { model, input } = parsed.data;
  // Vectors stored under another model's name would never match that model's own.
  if (model !== embedder.name) return refusal(404, `The only model here is ${embedder.name}.`);
  const embeddings = await embedder.embed(input);
  const data = embeddings.map(({ vector }, index) => ({ object: "embedding", index, embedding: vector }));
  return { status: 200, body: { object: "list", model, data } };
}
