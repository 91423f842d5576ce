import { z } from "zod";
import { greetingView } from "@/lib/conversation/greeting.ts";
import { exportQuery, greetingBody, importedCard, personaList } from "../personas/schemas.ts";
import { operation, pathParameters } from "./describe.ts";

const parameters = pathParameters("slug");
const upload = { body: z.object({ file: z.file() }), bodyType: "multipart/form-data" };

export const PERSONA_PATHS = {
  "/api/v1/personas": {
    get: operation({ summary: "The public personas, and your own.", gives: personaList }),
    post: operation({
      summary: "Import a Character Card (V1, V2 or V3, as JSON or PNG) as a private persona.",
      ...upload,
      gives: importedCard,
    }),
  },
  "/api/v1/personas/{slug}": {
    parameters,
    delete: operation({ summary: "Delete a persona of yours, and your conversation with her." }),
  },
  "/api/v1/personas/{slug}/export": {
    parameters,
    get: operation({
      summary: "Her card, as JSON or PNG. Only her author or an admin gets more than the first level.",
      query: exportQuery,
      gives: z.file(),
      givesType: "*/*",
    }),
  },
  "/api/v1/personas/{slug}/lorebook": {
    parameters,
    post: operation({
      summary: "Add a lorebook (V3, or SillyTavern's world info) to a persona of yours.",
      ...upload,
      gives: importedCard,
    }),
  },
  "/api/v1/personas/{slug}/avatar": {
    parameters,
    put: operation({ summary: "Set her picture: PNG, JPEG, GIF or WebP.", ...upload }),
    delete: operation({ summary: "Remove her picture." }),
  },
  "/api/v1/relationships/{persona}/greeting": {
    parameters: pathParameters("persona"),
    get: operation({ summary: "The greetings that she can open with.", gives: greetingView }),
    put: operation({
      summary: "Choose one, before your first message.",
      body: greetingBody,
      gives: greetingView,
    }),
  },
};
