import { expect, test } from "vitest";
import { expandMacros } from "./macros.ts";

const scope = {
  persona: { name: "Mira Vale", nickname: "Mira" },
  userName: "$& {{char}}",
  language: "en",
  now: new Date("2027-03-10T15:00:00Z"),
  timeZone: "America/Sao_Paulo",
};

test.for([
  ["{{Char}}, {{ char }}, <bot> and <CHAR>", "Mira, Mira, Mira and Mira"],
  ["{{user}} <USER>", "$& {{char}} $& {{char}}"],
  ["<CHR> {{unknown}} {x} {{roll:x}} {{user is}}", "<CHR> {{unknown}} {x} {{roll:x}} {{user is}}"],
  ["a{{// no}}{{comment: no}}{{hidden_key:no}}b", "ab"],
  ["a\r\n{{trim}}\r\nb{{newline}}c\r\nd", "ab\nc\nd"],
  ["{{reverse:a🌊}} {{random:x\\,y}} {{pick::{{char}}}} {{roll:d1}} {{roll:2d1+3}}", "🌊a x,y Mira 1 5"],
  ["{{weekday}}, {{date}}", "Wednesday, March 10, 2027"],
])("%j reads %j", ([text, expanded]) => {
  expect(expandMacros(text, scope)).toBe(expanded);
});

test("random and roll change with the turn, pick does not, and a nameless user has a name", () => {
  const over = (text) =>
    new Set(Array.from({ length: 60 }, (_, turn) => expandMacros(text, { ...scope, turn })));
  expect(over("{{random:a,b,c}}")).toEqual(new Set("abc"));
  expect(over("{{roll:6}}")).toEqual(new Set("123456"));
  expect(over("{{pick:a,b,c}}").size).toBe(1);
  expect(expandMacros("{{user}}", { ...scope, userName: "", language: "pt" })).toBe("Visitante");
});

test("a long name, many times over, cannot blow a text up", () => {
  const text = "<bot>".repeat(20_000);
  expect(expandMacros(text, { ...scope, persona: { name: "N".repeat(500) } }).length).toBeLessThan(
    6 * text.length,
  );
  expect(expandMacros(text, { ...scope, persona: { name: "Seraphina of Eldoria" } })).not.toContain("<");
});
