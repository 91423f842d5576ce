import { expect, test } from "vitest";
import { heedingRetryAfter } from "./retry-after.ts";

const NOW = Date.parse("2027-03-10T15:00:00Z");

test.for([
  [429, "7", 7],
  [503, "Wed, 10 Mar 2027 15:00:12 GMT", 12],
  [429, "86400", 60],
  [429, "0", 0],
  [429, "-3", 0],
  [429, "soon", 0],
  [429, undefined, 0],
  [400, "7", 0],
])(
  "after a %i with Retry-After %s, the server is left alone for %i seconds",
  async ([status, header, seconds]) => {
    let time = NOW;
    const answers = [
      new Response("no", { status, headers: header && { "retry-after": header } }),
      new Response("yes"),
    ];
    const send = heedingRetryAfter(
      async () => answers.shift(),
      () => time,
    );
    const ask = async () => {
      const response = await send("http://model.invalid");
      return [response.status, await response.text()];
    };

    expect(await ask()).toEqual([status, "no"]);
    for (; time < NOW + seconds * 1000; time += 1000) expect(await ask()).toEqual([status, "no"]);
    expect(await ask()).toEqual([200, "yes"]);
  },
);
