import { connection } from "next/server";
import { z } from "zod";
import { profileChangeSchema } from "@/lib/accounts/profile.ts";
import { ROLES } from "@/lib/accounts/roles.ts";
import { usageView } from "@/lib/care/usage/usage.ts";
import {
  careView,
  conversationView,
  hitPage,
  liveEvent,
  liveView,
  memoryView,
  messagePage,
  problemCode,
  relationshipView,
  turnView,
} from "@/lib/conversation/views.ts";
import { getRuntime } from "@/lib/runtime.ts";
import { chatBody, findQuery, messagesQuery, searchQuery, toneBody } from "../inputs.ts";
import { content, operation, pathParameters, UI_MESSAGE_STREAM } from "./describe.ts";
import { MEMORY_PATHS } from "./memory-paths.ts";
import { PERSONA_PATHS } from "./persona-paths.ts";
import { PRIVACY_PATHS } from "./privacy-paths.ts";
import { ROOM_PATHS } from "./room-paths.ts";

const problem = z.object({
  type: z.string(),
  code: problemCode,
  status: z.int(),
  title: z.string(),
  detail: z.string(),
  care: careView.optional().describe("From /chat, also when the message was refused."),
});

const profile = profileChangeSchema.required().extend({
  id: z.uuid(),
  name: z.string(),
  email: z.string().nullable(),
  role: z.enum(ROLES),
  ageLock: z.string().nullable().describe("The code to give the admin, while the account is locked."),
  ageChecked: z.boolean(),
});

const health = z.object({
  status: z.enum(["ok", "starting", "needs_setup", "database_down"]),
  pendingJobs: z.int().nullable(),
  models: z.looseObject({}),
});

const parameters = pathParameters("persona");

export async function GET(): Promise<Response> {
  await connection();
  const { auth } = await getRuntime();
  return Response.json({
    openapi: "3.1.0",
    info: { title: "Perto", version: "1" },
    security: [{ apiKey: [] }, { session: [] }],
    components: {
      securitySchemes: {
        apiKey: { type: "http", scheme: "bearer" },
        session: { type: "apiKey", in: "cookie", name: await auth.sessionCookieName() },
      },
      responses: {
        Problem: { description: "What went wrong.", content: content(problem, "application/problem+json") },
      },
    },
    paths: {
      "/api/v1/me": {
        get: operation({ summary: "Your profile.", gives: profile }),
        put: operation({
          summary: "Change your profile. What is left out stays.",
          body: profileChangeSchema,
          gives: profile,
        }),
        delete: operation({ summary: "Erase your account and all that is held on you." }),
      },
      "/api/v1/usage": {
        get: operation({ summary: "Your time here in the last seven days.", gives: usageView }),
      },
      "/api/v1/chat": {
        post: operation({
          summary: "Send a message and get the reply.",
          body: chatBody,
          gives: turnView,
          streams: UI_MESSAGE_STREAM,
        }),
      },
      "/api/v1/relationships": {
        get: operation({
          summary: "Everyone you can talk to, the latest conversation first.",
          gives: z.object({ conversations: z.array(conversationView) }),
        }),
      },
      "/api/v1/relationships/{persona}": {
        parameters,
        get: operation({ summary: "How the relationship stands.", gives: relationshipView }),
        patch: operation({ summary: "Choose its tone.", body: toneBody, gives: relationshipView }),
        delete: operation({ summary: "Erase the conversation and all that came of it." }),
      },
      "/api/v1/relationships/{persona}/messages": {
        parameters,
        get: operation({
          summary: "The conversation, newest first.",
          query: messagesQuery,
          gives: messagePage,
        }),
      },
      "/api/v1/relationships/{persona}/messages/search": {
        parameters,
        get: operation({
          summary: "Find the messages that have all of some words.",
          query: findQuery,
          gives: hitPage,
        }),
      },
      "/api/v1/relationships/{persona}/live": {
        parameters,
        get: operation({
          summary: "The conversation as it stands, or a stream of its changes.",
          gives: liveView,
          streams: liveEvent,
        }),
      },
      "/api/v1/relationships/{persona}/stop": {
        parameters,
        post: operation({ summary: "Stop the reply and keep its text so far." }),
      },
      "/api/v1/memories/search": {
        get: operation({
          summary: "Search what she remembers and has told.",
          query: searchQuery,
          gives: z.object({ results: z.array(memoryView) }),
        }),
      },
      ...MEMORY_PATHS,
      ...PERSONA_PATHS,
      ...PRIVACY_PATHS,
      ...ROOM_PATHS,
      "/api/health": {
        get: {
          summary: "Whether a chat can be served.",
          security: [],
          responses: {
            200: { description: "It can.", content: content(health) },
            503: { description: "It cannot.", content: content(health) },
          },
        },
      },
    },
  });
}
