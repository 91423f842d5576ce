import { z } from "zod";
import {
  contextView,
  factView,
  importProgress,
  importReport,
  knowledgeView,
  receiptView,
} from "@/lib/conversation/memory-views.ts";
import { messageInContext, messageView, turnView } from "@/lib/conversation/views.ts";
import { editBody, factChangeBody, importBody, knowledgeQuery, newFactBody, thumbBody } from "../inputs.ts";
import { operation, pathParameters, UI_MESSAGE_STREAM } from "./describe.ts";

const persona = pathParameters("persona");
const message = pathParameters("id");

export const MEMORY_PATHS = {
  "/api/v1/relationships/{persona}/context": {
    parameters: persona,
    get: operation({ summary: "The thread of the conversation.", gives: contextView }),
  },
  "/api/v1/relationships/{persona}/memory": {
    parameters: persona,
    get: operation({ summary: "What she knows of you.", query: knowledgeQuery, gives: knowledgeView }),
  },
  "/api/v1/relationships/{persona}/memory/retry": {
    parameters: persona,
    post: operation({ summary: "Have the chat model try again on the messages that it failed to read." }),
  },
  "/api/v1/relationships/{persona}/facts": {
    parameters: persona,
    post: operation({ summary: "Tell her a fact outside the chat.", body: newFactBody, gives: factView }),
  },
  "/api/v1/relationships/{persona}/facts/{id}": {
    parameters: pathParameters("persona", "id"),
    patch: operation({ summary: "Correct or pin a fact.", body: factChangeBody, gives: factView }),
    delete: operation({ summary: "Have her forget a fact, and the messages that say it." }),
  },
  "/api/v1/relationships/{persona}/import": {
    parameters: persona,
    post: operation({
      summary: "Import a SillyTavern chat.",
      body: importBody,
      bodyType: "multipart/form-data",
      gives: importReport,
    }),
    get: operation({ summary: "How far imported messages are indexed.", gives: importProgress }),
  },
  "/api/v1/messages/{id}": {
    parameters: message,
    get: operation({ summary: "A message and its neighbours.", gives: messageInContext }),
    patch: operation({
      summary: "Edit a message of yours.",
      body: editBody,
      gives: z.object({
        message: messageView,
        answersAgain: z.boolean().describe("It is in the last turn, so a new reply is under way."),
      }),
    }),
    delete: operation({ summary: "Delete a message and all that came of it." }),
  },
  "/api/v1/messages/{id}/recalled": {
    parameters: message,
    get: operation({ summary: "What she recalled for a reply.", gives: receiptView }),
  },
  "/api/v1/messages/{id}/regenerate": {
    parameters: message,
    post: operation({
      summary: "Have her latest reply written again.",
      gives: turnView,
      streams: UI_MESSAGE_STREAM,
    }),
  },
  "/api/v1/messages/{id}/thumb": {
    parameters: message,
    put: operation({ summary: "Rate a reply, or take the rating back.", body: thumbBody }),
  },
};
