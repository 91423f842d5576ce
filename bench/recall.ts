// How often memory search finds the turns that answer a question.
// Usage: npm run bench:recall -- FOLDER [--cache FILE]  through the product's import and search
//        npm run bench:recall -- FOLDER --leave-one-out [--ablate] [--write] [--cache FILE]
import { parseArgs } from "node:util";
import { readChats } from "./recall/data.ts";
import { fit } from "./recall/fit.ts";
import { measureSearch } from "./recall/search.ts";

const flag = { type: "boolean", default: false } as const;
const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { "leave-one-out": flag, ablate: flag, write: flag, cache: { type: "string" } },
});
const [folder] = positionals;
if (!folder) {
  console.error("Give the folder that holds the conversations: npm run bench:recall -- FOLDER");
  process.exit(1);
}

const chats = readChats(folder);
await (values["leave-one-out"] || values.ablate || values.write
  ? fit(chats, values)
  : measureSearch(chats, values));
