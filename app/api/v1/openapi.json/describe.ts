import { z } from "zod";

type Operation = {
  summary: string;
  body?: z.ZodType;
  bodyType?: string;
  query?: z.ZodObject;
  gives?: z.ZodType;
  givesType?: string;
  /** What each event holds, for a client that accepts text/event-stream. */
  streams?: z.ZodType;
};

function schemaOf(schema: z.ZodType): z.core.JSONSchema.BaseSchema {
  // As inputs, so that no schema forbids the fields that a later release may add.
  const { $schema: _, ...described } = z.toJSONSchema(schema, { io: "input" });
  return described;
}

export const UI_MESSAGE_STREAM = z.string().describe("The AI SDK's UI message stream.");

export function content(schema: z.ZodType, type = "application/json"): object {
  return { [type]: { schema: schemaOf(schema) } };
}

export function operation({ summary, body, bodyType, query, gives, givesType, streams }: Operation): object {
  const { properties = {}, required = [] } = query ? schemaOf(query) : {};
  const stream = streams ? content(streams, "text/event-stream") : {};
  return {
    summary,
    parameters: Object.entries(properties).map(([name, schema]) => ({
      name,
      in: "query",
      required: required.includes(name),
      schema,
    })),
    requestBody: body && { required: true, content: content(body, bodyType) },
    responses: {
      ...(gives
        ? { 200: { description: "Done.", content: { ...content(gives, givesType), ...stream } } }
        : { 204: { description: "Done." } }),
      default: { $ref: "#/components/responses/Problem" },
    },
  };
}

export function pathParameters(...names: string[]): object[] {
  return names.map((name) => ({ name, in: "path", required: true, schema: { type: "string" } }));
}
