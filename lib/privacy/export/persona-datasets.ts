import { computed, type Dataset } from "./dataset.ts";

/** For each persona that the person has written or imported. The scope is that persona. */
export const PERSONA_DATASETS: Dataset[] = [
  {
    file: "persona",
    table: "personas",
    about: "A persona of yours, apart from her pages.",
    owner: "id",
    order: ["id"],
    fields: {
      slug: "Her address on the server that made this export. An import gives her a new one.",
      state: "Whether she is private, offered for publishing or published. An import makes her private.",
      definition: "Her name, texts, levels and rules of trust.",
      extras: computed(
        "What her card held that Perto has no use for, if she came from one.",
        "extras",
        (json) => JSON.parse(String(json)),
      ),
      avatar: computed("Her picture, as WebP in base64.", "avatar", (bytes) =>
        bytes ? Buffer.from(bytes as Uint8Array).toString("base64") : null,
      ),
      updatedAt: "When she was last saved.",
    },
    leftOut: {
      authorId: "It is you.",
      revision: "It follows from the rest.",
      bytes: "It follows from the rest.",
    },
  },
  {
    file: "pages",
    table: "pages",
    about: "All her pages, at every level.",
    owner: "personaId",
    order: ["position", "id"],
    fields: {
      id: "What it is known by.",
      level: "The level at which it opens.",
      type: "What kind of page it is.",
      importance: "From 0 to 1.",
      subject: "The key of one of her subjects.",
      title: "Your name for it, if any.",
      tags: "The words that it is asked about with, or its keys if it is lore.",
      related: "The ids of pages in the same thread.",
      text: "What it says, in each language.",
      lore: "When it fires, if it is an entry of a lorebook.",
    },
    leftOut: { position: "The rows are in that order." },
  },
];
