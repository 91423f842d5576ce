import { expect } from "vitest";
import { z } from "zod";

/** Calls that must succeed, with every field that the served OpenAPI document promises and no other. */
export async function documented(user) {
  const { paths } = (await user.get("/api/v1/openapi.json")).body;
  return async (method, path, body = undefined) => {
    const response = await user.call(method, path, body);
    const route = Object.keys(paths).find((each) =>
      new RegExp(`^${each.replace(/\{\w+\}/g, "[^/?]+")}(\\?|$)`).test(path),
    );
    const promised = paths[route][method.toLowerCase()].responses[response.status];
    expect(promised, `${response.status} ${JSON.stringify(response.body)}`).toBeDefined();
    const schema = promised.content?.["application/json"].schema;
    return schema && z.fromJSONSchema(closed(schema)).parse(response.body);
  };
}

/** The document leaves objects open for later releases. This release must list what it sends. */
function closed(schema) {
  return JSON.parse(JSON.stringify(schema), (_, value) =>
    value?.type === "object" ? { additionalProperties: false, ...value } : value,
  );
}
