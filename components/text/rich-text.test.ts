import * as fc from "fast-check";
import { createElement } from "react";
import { renderToStaticMarkup } from "react-dom/server";
import { expect, test } from "vitest";
import { MAX_LINES, MAX_LINKS, MAX_MARKS } from "./blocks.ts";
import { plainText } from "./plain-text.ts";
import { RichText } from "./rich-text.tsx";

const ENTITIES = { "&lt;": "<", "&gt;": ">", "&quot;": '"', "&#x27;": "'", "&amp;": "&" };
const decode = (html) => html.replace(/&[#\w]+;/g, (entity) => ENTITIES[entity]);
const render = (text, props = {}) => renderToStaticMarkup(createElement(RichText, { text, ...props }));
const shape = (text, props = {}) => render(text, props).replace(/ (?:class|dir|target|rel)="[^"]*"/g, "");
const asTyped = (text) => renderToStaticMarkup(createElement("p", null, text));

test.for([
  ["**so** *smiles* _really_ ~~no~~", "<p><strong>so</strong> <em>smiles</em> <em>really</em> <s>no</s></p>"],
  ["***both***, `a *b*`", "<p><em><strong>both</strong></em>, <code>a *b*</code></p>"],
  ["*looks up\n  slowly*\r\n\r\nhi", "<p><em>looks up\n  slowly</em></p><p>hi</p>"],
  ["\uFEFF*hi*", "<p>\uFEFF<em>hi</em></p>"],
  ["```js\n  a *b*\n\nc\n```\nok", "<pre><span>js</span><code>  a *b*\n\nc</code></pre><p>ok</p>"],
  ["> one\n> *two*\nmine", "<blockquote><p>one\n<em>two</em></p></blockquote><p>mine</p>"],
  [
    "buy:\n- a\n  - b\n- c",
    "<p>buy:</p><ul><li><p>a</p><ul><li><p>b</p></li></ul></li><li><p>c</p></li></ul>",
  ],
  ["3. a\n\n7. b", '<ol><li value="3"><p>a</p></li><li value="7"><p>b</p></li></ol>'],
])("%j is formatted", ([text, html]) => {
  expect(shape(text)).toBe(html);
});

test.for([
  ...[
    "2*3*4",
    "(1+2)*3*(4)",
    "2 * 3 * 4",
    "snake_case_names",
    "__init__",
    "f**k this s**t",
    "it`s ok, don`t",
  ],
  ...["¯\\_(ツ)_/¯", ":)", "<3", ">_<", "*_*", "(*^_^*)", "-_- and -_-", "~5 min or ~6", "*typo"],
  ...["C:\\paths\\*.txt\\", "a\\\nb", "&amp;", "# 1 fan", "1990. what a year", "- 5 degrees", "-", "+", ">"],
  ...["---", "* * *", "title\n===", "    indented\n\ttext  \n more", "[note]: x", "awww... www..."],
  ...["<script>alert(1)</script>", "<b onclick=x>hi</b>", "![cat](/cat.png)", "[](x)"],
  ...["[a](javascript:alert(1))", "[a](data:text/html,x)", "[a](//example.com)", "[a](/settings)"],
])("%j stays as typed", (text) => {
  expect(shape(text)).toBe(asTyped(text));
  expect(plainText(text)).toBe(text.replace(/\s+/g, " ").trim());
});

test.for([
  ["(see https://a.example/x_(y)).", '(see <a href="https://a.example/x_(y)">https://a.example/x_(y)</a>).'],
  ["https://a.example/_b_/c", '<a href="https://a.example/_b_/c">https://a.example/_b_/c</a>'],
  ["*www.a.example*", '<em><a href="https://www.a.example">www.a.example</a></em>'],
  ["me@a.example.", '<a href="mailto:me@a.example">me@a.example</a>.'],
  ["[a.example](https://a.example/b)", '<a href="https://a.example/b">a.example</a>'],
  ["[a.example](https://b.example)", '<a href="https://b.example">a.example</a> <bdi>(b.example)</bdi>'],
  ["[write](mailto:me@a.example)", '<a href="mailto:me@a.example">write</a> <bdi>(me@a.example)</bdi>'],
  [
    "http://a.example@b.example",
    '<a href="http://a.example@b.example">http://a.example@b.example</a> <bdi>(b.example)</bdi>',
  ],
  [
    "![cat](https://a.example/c.png)",
    '![cat](<a href="https://a.example/c.png">https://a.example/c.png</a>)',
  ],
])("the link in %j shows where it leads", ([text, html]) => {
  expect(shape(text)).toBe(`<p>${html}</p>`);
  expect(render(text)).toContain('target="_blank" rel="noopener noreferrer nofollow"');
});

test("no mark shows at any point while a reply is written", () => {
  const reply = "*She smiles. Then **waves** at you.* Oh, ~~no~~ _yes_!\n\nTry `npm test` or ***this***.";
  for (let end = 1; end <= reply.length; end++) {
    expect(shape(reply.slice(0, end), { isStreaming: true })).not.toMatch(/[*_~`]/);
  }
  expect(shape(reply, { isStreaming: true })).toBe(shape(reply));
  expect(shape("See [this](https://a.exa", { isStreaming: true })).toBe("<p>See this</p>");
  expect(shape("- one", { isStreaming: true })).toBe("<ul><li><p>one</p></li></ul>");
  expect(shape("2*3 is snake_case", { isStreaming: true })).toBe("<p>2*3 is snake_case</p>");
});

test("what trails goes inside the last paragraph, or after any other block", () => {
  const trailing = createElement("time");
  expect(shape("a\n\nb", { trailing })).toBe("<p>a</p><p>b<time></time></p>");
  expect(shape("> a", { trailing })).toBe("<blockquote><p>a</p></blockquote><time></time>");
  expect(shape("", { trailing })).toBe("<time></time>");
});

test("plain text has no marks and one line", () => {
  expect(plainText("*waves* **Hi**\n\n1. [tea](https://a.example)\n2. `cake`\n> ok")).toBe(
    "waves Hi 1. tea 2. cake ok",
  );
});

test("a text past the limits is shown as typed, and deep nesting within them is cut short", () => {
  for (const text of [
    "*a* ".repeat(MAX_MARKS / 2 + 1),
    "- a\n".repeat(MAX_LINES + 1),
    "[a](mailto:b)".repeat(MAX_LINKS + 1),
  ]) {
    expect(shape(text)).toBe(asTyped(text));
  }
  const stars = "*".repeat(MAX_MARKS / 2);
  for (const text of [`${"> ".repeat(16_000)}a`, `> ${"- ".repeat(16_000)}a`, `${stars}a${stars}`]) {
    expect(render(text).split("<").length).toBeLessThan(30);
  }
});

const PIECES = [
  ..."* ** _ ~~ ` ``` [ ] ]( ) ![ < > \\ & \" ' # a B é 7 ツ @ www. https://a.example mailto: javascript:".split(
    " ",
  ),
  ...[
    " ",
    "  ",
    "\t",
    "\n",
    "\n\n",
    "\r",
    "\n> ",
    "\n- ",
    "\n2. ",
    "\uFEFF",
    "<script>",
    "<img src=x onerror=y>",
  ],
  ...["[a](https://b.example", "[a](javascript:b)", ' "title")'],
];
const TAG =
  /^<\/?(?:p|em|strong|s|code|pre|span|blockquote|ul|ol|li|a|bdi)(?: (?:class|dir|href|target|rel|value)="[^"]*")*>$/;
const lettersOf = (text) => text.match(/[\p{L}\p{N}]/gu) ?? [];

test("no text yields a script, an image, a handler or an unsafe link, or loses a letter or a digit", async () => {
  const texts = fc
    .array(fc.constantFrom(...PIECES), { maxLength: 30, size: "max" })
    .map((pieces) => pieces.join(""));
  const property = fc.property(texts, fc.boolean(), (text, isStreaming) => {
    const html = render(text, { isStreaming });
    for (const tag of html.match(/<[^>]*>/g) ?? []) expect(tag).toMatch(TAG);
    for (const [, href] of html.matchAll(/<a href="([^"]*)"/g))
      expect(href).toMatch(/^(https?:\/\/|mailto:)/);
    if (isStreaming) return;

    const kept = lettersOf(
      decode(html.replace(/<[^>]*>/g, (tag) => /(?:href|value)="([^"]*)"/.exec(tag)?.[1] ?? "")),
    );
    for (const letter of lettersOf(text)) {
      expect(kept).toContain(letter);
      kept.splice(kept.indexOf(letter), 1);
    }
  });
  await fc.assert(property, { seed: 7, numRuns: 1500 });
});
