import { isObject, type JsonObject } from "../extras.ts";
import { MAX_LIST_LENGTH } from "../limits.ts";
import type { Refuse } from "../refusal.ts";

// Readers for the values that real cards hold where the specification wants another kind.

/** Gives the `known` fields their usual letter case, and leaves the others as they are. */
export function withKnownNames(object: JsonObject, known: readonly string[]): JsonObject {
  const usual = new Map(known.map((name) => [name.toLowerCase(), name]));
  const renamed = (name: string): string => {
    const wanted = usual.get(name.toLowerCase());
    return wanted && !Object.hasOwn(object, wanted) ? wanted : name;
  };
  return Object.fromEntries(Object.entries(object).map(([name, value]) => [renamed(name), value]));
}

export function without(object: JsonObject, names: readonly string[]): JsonObject {
  return Object.fromEntries(Object.entries(object).filter(([name]) => !names.includes(name)));
}

export function withoutUndefined<T extends object>(object: T): T {
  return Object.fromEntries(Object.entries(object).filter(([, value]) => value !== undefined)) as T;
}

/** For a field that is only looked at. `String` would throw on an object with a key named `toString`. */
export const textOr = (value: unknown): string => (typeof value === "object" ? "" : String(value ?? ""));

export function readText(value: unknown, where: string, refuse: Refuse): string {
  if (typeof value === "string" || typeof value === "number") return String(value);
  if (value === null || value === undefined) return "";
  if (Array.isArray(value) && value.every((line) => typeof line === "string")) return value.join("\n");
  throw refuse("wrongType", where);
}

/** One string stands for a list of one. */
export function readTexts(value: unknown, where: string, refuse: Refuse): string[] {
  const list = Array.isArray(value) ? value : [value === "" ? null : value];
  if (list.length > MAX_LIST_LENGTH) throw refuse("longList", where);
  return list.flatMap((each) => (each === null || each === undefined ? [] : readText(each, where, refuse)));
}

/** One string stands for a list with commas, unless it is a pattern. */
export function readWords(value: unknown, where: string, refuse: Refuse): string[] {
  if (typeof value !== "string" || value.startsWith("/")) return readTexts(value, where, refuse);
  return readTexts(value.split(",", MAX_LIST_LENGTH + 1), where, refuse).flatMap((word) => word.trim() || []);
}

export function readObject(value: unknown, where: string, refuse: Refuse): JsonObject {
  if (isObject(value)) return value;
  // Lua and PHP write an empty object as [].
  if (!value || (Array.isArray(value) && value.length === 0)) return {};
  throw refuse("wrongType", where);
}

export function readNumber(value: unknown): number | undefined {
  const number = typeof value === "string" && value.trim() ? Number(value) : value;
  return typeof number === "number" && Number.isFinite(number) ? number : undefined;
}

export function readCount(value: unknown): number | undefined {
  const number = readNumber(value);
  return number === undefined || number < 0
    ? undefined
    : Math.min(Number.MAX_SAFE_INTEGER, Math.round(number));
}

export function readFlag(value: unknown): boolean | undefined {
  const word = textOr(value).toLowerCase();
  if (word === "true" || word === "1") return true;
  return word === "false" || word === "0" ? false : undefined;
}
