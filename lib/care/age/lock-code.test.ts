import { expect, test } from "vitest";
import { newLockCode, readLockCode } from "./lock-code.ts";

test("a code is read however it is typed, and one wrong sign is always noticed", () => {
  const code = newLockCode();
  expect(readLockCode(` ${code.toLowerCase().replace("-", " ")} `)).toBe(code);

  const slips = [...code].flatMap((right, at) =>
    [..."0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ"]
      .filter((sign) => sign !== right)
      .map((sign) => code.slice(0, at) + sign + code.slice(at + 1)),
  );
  expect([...slips, "", code.slice(1)].filter(readLockCode)).toEqual([]);
});
