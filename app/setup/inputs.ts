import { z } from "zod";
import { apiKey, modelAddress, serverUrl } from "@/lib/config/model-settings.ts";
import { MAX_MODEL_NAME_LENGTH } from "@/lib/models/list-models.ts";

const text = z.string().trim();

/** An empty key means none, or the stored one if it belongs to this address. */
export const addressSchema = z.object({
  baseUrl: text.pipe(serverUrl).refine((url) => !/[?#]/.test(url), "must have no ? or # part"),
  apiKey: text.transform((key) => key || undefined).pipe(apiKey.optional()),
});

export const serverSchema = addressSchema.extend({
  kind: z.literal("server"),
  model: text.min(1, "must not be empty").max(MAX_MODEL_NAME_LENGTH, "is too long"),
});

export const sourceSchema = z.discriminatedUnion("kind", [
  serverSchema,
  z.object({ kind: z.literal("embedded"), address: text.pipe(modelAddress) }),
]);
