import { mkdir, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { stringify } from "yaml";

const FILES = {
  "persona.yaml": {
    slug: "bia",
    name: "Bia",
    tagline: { en: "Keeps bees on a roof", pt: "Cria abelhas no telhado" },
    identity: { en: "You are Bia, a beekeeper.", pt: "Você é a Bia, apicultora." },
    voice: { en: "You are calm and curious.", pt: "Você é calma e curiosa." },
    greeting: { en: "Hello, I'm Bia. How is your day going?", pt: "Olá, eu sou a Bia. Como vai o seu dia?" },
    subjects: { bees: { en: "her bees", pt: "as abelhas dela" } },
    levels: [
      { name: { en: "Neighbours", pt: "Vizinhos" }, manner: { en: "Be friendly.", pt: "Seja simpática." } },
    ],
  },
  "progression.yaml": {
    weights: {},
    deeperBonus: 0,
    messageCeiling: 1,
    dailyCeiling: 1,
    guards: {},
    gates: [],
  },
  "pages/level-01.yaml": [
    {
      id: "hives",
      level: 1,
      type: "personal",
      importance: 0.5,
      subject: "bees",
      tags: { en: ["bees", "hives"], pt: ["abelhas", "colmeias"] },
      related: [],
      text: {
        en: "I have three hives, all painted yellow.",
        pt: "Tenho três colmeias, todas pintadas de amarelo.",
      },
    },
  ],
};

/** Writes a second persona, Bia, inside `folder`, which a server can then take as PERTO_PERSONAS_DIR. */
export async function writeTestPersona(folder) {
  await mkdir(join(folder, "bia", "pages"), { recursive: true });
  for (const [name, content] of Object.entries(FILES))
    await writeFile(join(folder, "bia", name), stringify(content));
}
