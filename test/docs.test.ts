import { existsSync, globSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { fromMarkdown } from "mdast-util-from-markdown";
import { expect, test } from "vitest";

const PAGES = ["README.md", ...globSync("docs/*.md")];
const SOURCES = globSync([
  "{app,bench,bin,components,deploy,lib,personas}/**/*.{ts,tsx,js,yaml}",
  "*.{ts,json}",
]);

const read = (path) => readFileSync(path, "utf8");
const matches = (text, pattern) => [...text.matchAll(pattern)].map((match) => match.at(-1));
const nodesOf = (node) => [node, ...(node.children ?? []).flatMap(nodesOf)];
const PARSED = new Map(PAGES.map((page) => [page, nodesOf(fromMarkdown(read(page)))]));
const nodesIn = (page) => PARSED.get(page) ?? [];

/** As GitHub makes them. */
const anchorsIn = (page) =>
  nodesIn(page)
    .filter((node) => node.type === "heading")
    .map((heading) => nodesOf(heading).map((node) => node.value ?? ""))
    .map((texts) => texts.join("").toLowerCase())
    .map((title) => title.replace(/[^\p{L}\p{N} _-]/gu, "").replaceAll(" ", "-"));

const linksIn = (page) =>
  nodesIn(page)
    .filter((node) => node.url && !URL.canParse(node.url))
    .map(({ url }) => (url.startsWith("#") ? page + url : join(dirname(page), url)));

function leadsSomewhere(link) {
  const [path, anchor] = link.split("#");
  return existsSync(path) && (anchor === undefined || anchorsIn(path).includes(anchor));
}

const failing = (files, find, holds) =>
  files.flatMap((file) =>
    find(file)
      .filter((found) => !holds(found))
      .map((found) => `${file}: ${found}`),
  );

test("every link in the manual leads to a file and a heading", () => {
  expect(failing(PAGES, linksIn, leadsSomewhere)).toEqual([]);
});

test("the README leads to every page", () => {
  expect(PAGES.filter((page) => !linksIn("README.md").includes(page))).toEqual(["README.md"]);
});

test("every page that the code names exists", () => {
  const named = (file) => matches(read(file), /(?<![\w/])docs\/[\w-]+\.md(?:#[\w-]+)?/g);
  expect(SOURCES.flatMap(named)).toContain("docs/architecture.md");
  expect(failing(SOURCES, named, leadsSomewhere)).toEqual([]);
});

test("every script that the manual names exists", () => {
  const { scripts } = JSON.parse(read("package.json"));
  const named = (page) => matches(read(page), /npm run (?:-s )?([\w:-]+)/g);
  expect(failing(PAGES, named, (name) => name in scripts)).toEqual([]);
});

test("the page of settings has those that the code reads, and no others", () => {
  const code = globSync("lib/config/*.ts").filter((file) => !file.endsWith(".test.ts"));
  // A setting is read as env.NAME, or by its name in quotes.
  const inCode = matches(
    code.map(read).join("\n"),
    /(?:env\.|")([A-Z]+(?:_[A-Z]+)+|PORT|HOST|VERCEL)\b(?! [a-z])/g,
  );
  const firstCells = matches(read("docs/settings.md"), /^\|[^|]+/gm).join(" ");
  expect(new Set(matches(firstCells, /`([A-Z_]+)`/g))).toEqual(new Set(inCode));
});
