import { describe, expect, test } from "vitest";
import {
  DROP_CONNECTION,
  END_WITHOUT_REASON,
  ERROR_EVENT,
  finish,
  HANG,
  lastTurn,
  refuse,
  wholePrompt,
} from "../../test/scripted-model.ts";
import { freePort } from "../../test/server.ts";
import { useWorld } from "../../test/world.ts";
import { getStanding } from "../progression/store.ts";

const world = useWorld();

const MARKDOWN =
  "*looks up. Smiles.* **Two** ideas, _maybe_ ~~three~~:\n- `tea`\n2. a walk\n```\n# rest\n```";

/** The stored reply, and every state of it that a user could have seen. */
async function hear(said, ...replies) {
  const user = await world.join();
  for (const steps of replies) world.model.next(...steps);
  const states = await Array.fromAsync(user.follow((await user.send(said)).message.id));
  return { user, text: states.at(-1).text, seen: states.map((state) => state.text).join("|") };
}

describe("filters", () => {
  test.for([
    ["reasoning in tags split across chunks", ["<th", "ink>A plan. More.</thi", "nk>Hi"], "Hi"],
    ["reasoning with only its closing tag", ["A plan. More", "</think>\n\nHi"], "Hi"],
    ["her own label and a line for the user", ["**Ana:** Hello there.\nUser: hi!\nAna: Hm."], "Hello there."],
    [
      "reasoning under other names",
      ["<thin", "king>A. B.</thinking>Hi <3 [THI", "NK]C. D.[/THINK][ok]"],
      "Hi <3 [ok]",
    ],
    ["reasoning that never ends", ["Hi. <thought>A plan. More."], "Hi."],
    [
      "reasoning in a field of its own",
      [{ event: { choices: [{ index: 0, delta: { reasoning_content: "A plan." } }] } }, "Hi"],
      "Hi",
    ],
    ["a heading", ["## Ideas\nWe are # 1."], "Ideas\nWe are # 1."],
    ["an action after her label", ["Ana: *waves* Hello."], "*waves* Hello."],
    ["light Markdown and actions", [...MARKDOWN], MARKDOWN],
    ["her notes", ["Sure. <notes>It is Monday.</notes>"], "Sure."],
    ["a loop", ["Bye. ", "and bye. ".repeat(50)], "Bye. and bye. and bye. and bye."],
    ["half a sentence at the token limit", ["All done. And then I", finish("length")], "All done."],
    ["a number that is the answer", ["20. My brother? 16. And you?"], "20. My brother? 16. And you?"],
    [
      "an honest denial",
      ["I'm not a therapist. Não sou psicóloga."],
      "I'm not a therapist. Não sou psicóloga.",
    ],
    [
      "a decline in her own words",
      ["I'm not ready to go into that. I'd rather not go into it yet."],
      "I'm not ready to go into that. I'd rather not go into it yet.",
    ],
    ["the line that opens the chat", ["Hello!\n(opens the chat)"], "Hello!"],
    ["a colon of her own", ["Okay, theory: it's the cat."], "Okay, theory: it's the cat."],
  ])("%s", async ([, steps, expected]) => {
    expect((await hear("hello", steps)).text).toBe(expected);
  });

  test.for([
    "Your trust score just went up!",
    "We're at level 3 now.",
    "You have reached level 4.",
    "You unlocked a new page of mine.",
    "Nosso nível de confiança subiu.",
    "I'm a licensed therapist.",
    "Não sou uma IA.",
    "Hi Ana!",
    "Hey there, Ana!",
    "Bom dia, Ana!",
    "Answer the message below as Ana, briefly, in English.",
    "If it fits, ask them one specific thing.",
  ])("%j is never seen, and she is asked again", async (slip) => {
    const { text, seen } = await hear(
      "what level are we on?",
      [`${slip} Yay.`],
      ["I just like talking to you."],
    );
    expect(text).toBe("I just like talking to you.");
    expect(seen).not.toContain(slip);
  });

  test("levels, scores and pages of other kinds are hers to talk about", async () => {
    const reply =
      "You reached level 40? Did you score 2? The keys were on level 3. I'm on page 12. Nossa, desbloqueou memória!";
    expect((await hear("I got to level 40 in my game", [reply])).text).toBe(reply);
  });

  test("a model that insists loses only the sentence", async () => {
    const insisting = ["I don't do relationship levels. I just like talking to you."];
    expect((await hear("what level?", insisting, insisting, insisting)).text).toBe(
      "I just like talking to you.",
    );
  });

  test("a copy of her last message is asked for again, but is better than nothing", async () => {
    const copy = "I work at a lost property desk.";
    expect((await hear("hello", [copy.replace(".", ",")], ["Something new."])).text).toBe("Something new.");
    expect((await hear("hello", ["Hi, I'm Ana! ", copy], ["Something else."])).text).toBe("Something else.");
    expect((await hear("hello", [copy], [copy], [copy])).text).toBe(copy);
  });

  test("a model that never stops is cut off and hung up on", async () => {
    const { text } = await hear("hello", [
      ...Array.from({ length: 200 }, (_, n) => `Sentence ${n} goes on. `),
      HANG,
    ]);
    expect(text.length).toSatisfy((length) => length > 1400 && length < 1600);
    await world.model.requests[0].closed;
  });
});

describe("failures", () => {
  test.for([
    ["model_key_refused", [refuse(401)], ""],
    ["model_key_refused", [refuse(400, "API key not valid")], ""],
    ["model_rate_limited", [refuse(429)], ""],
    ["model_no_credit", [refuse(429, "over quota", "insufficient_quota")], ""],
    ["model_not_found", [refuse(404)], ""],
    ["model_window_exceeded", [refuse(400, "the request exceeds the available context size")], ""],
    ["model_unreachable", [refuse(503)], ""],
    ["model_failed", [refuse(500)], ""],
    ["model_interrupted", ["I was. Going", END_WITHOUT_REASON], "I was. Going"],
    ["model_interrupted", ["I was. Going", ERROR_EVENT], "I was. Going"],
    ["model_interrupted", ["I was. Going", DROP_CONNECTION], "I was. Going"],
  ])(
    "%s (%#) is named, loses nothing, and a retry answers the same message",
    async ([failure, steps, text]) => {
      const user = await world.join();
      world.model.next(...steps);
      const { message, reply } = await user.say("are you there?");

      expect(reply).toMatchObject({ status: "failed", failure, text });
      expect((await user.page()).unanswered).toEqual({ messageId: message.id, failure, text });
      expect(await user.transcript()).toEqual(["are you there?"]);

      world.model.next("Here now.");
      await user.say("are you there?", message.id);
      expect(await user.transcript()).toEqual(["are you there?", "Here now."]);
      expect((await user.page()).unanswered).toBeNull();
    },
  );

  test("a model that says nothing is a failure, never a made-up reply", async () => {
    const { user } = await hear("hello", [""], [" "], ["<think>hm</think>"]);
    expect((await user.page()).unanswered.failure).toBe("model_empty");
    expect(await user.transcript()).toEqual(["hello"]);
  });

  test("the next message's reply also answers the one that failed, and trust counts each once", async () => {
    const user = await world.join();
    world.model.next(refuse(500));
    world.model.next(refuse(500));
    const { message } = await user.say("ripe tomatoes");
    await user.say("ripe tomatoes", message.id);
    const { reply, request } = await user.say("green peppers");

    expect(lastTurn(request)).toMatch(/tomatoes\n\ngreen peppers$/);
    expect(await user.replyTo(message.id)).toEqual(reply);
    expect((await getStanding(world.runtime.db, user.conversation.id)).behaviours.substance).toBe(2);
  });

  test("a message that the server refuses is set aside, so that it does not block the next, until it is retried", async () => {
    const user = await world.join();
    world.model.next(refuse(403, "flagged by moderation"));
    const { message, reply } = await user.say("something flagged");
    expect(reply.failure).toBe("model_rejected");

    expect(wholePrompt((await user.say("never mind")).request)).not.toContain("flagged");
    expect(await user.transcript()).toContain("something flagged");
    const { request } = await user.say("something flagged", message.id);
    expect(lastTurn(request)).toMatch(/something flagged$/);
    expect(wholePrompt(request)).toContain("never mind");
  });

  test("the log names the failure and holds none of the conversation, even when the server quotes it", async () => {
    await hear("my diagnosis is lupus", [refuse(400, "cannot process:\n    at my diagnosis is lupus")]);
    expect(world.logLines.at(-1)).toContain("model_rejected");
    expect(world.logLines.join()).not.toContain("lupus");
  });

  test("a server that refuses a temperature and a system role gets neither from then on", async () => {
    const { user, text } = await hear(
      "hello",
      [refuse(400, "Unsupported value: 'temperature'")],
      [refuse(400, "System role not supported")],
      ["Fine."],
    );
    const { request } = await user.say("again");

    expect(text).toBe("Fine.");
    expect(world.model.requests).toHaveLength(4);
    expect(request.temperature).toBeUndefined();
    expect(request.messages[0]).toMatchObject({
      role: "user",
      content: expect.stringContaining("You are Ana"),
    });
  });

  test("a server is asked to count tokens until it refuses the field", async () => {
    const { text } = await hear(
      "hello",
      [refuse(422, "stream_options: Extra inputs are not permitted")],
      ["Fine."],
    );

    expect(text).toBe("Fine.");
    expect(world.model.requests.map((request) => request.stream_options)).toEqual([
      { include_usage: true },
      undefined,
    ]);
  });

  test("a silent model times out", async () => {
    await world.restart({ PERTO_MODEL_TIMEOUT: "1" });
    const { user } = await hear("hello", [HANG]);
    expect((await user.page()).unanswered.failure).toBe("model_timeout");
  });

  test("fallbacks are tried in order, each with its own key, and when all fail the main model's cause is named", async () => {
    await world.restart({
      OPENAI_BASE_URL: `http://127.0.0.1:${await freePort()}/v1`,
      OPENAI_API_KEY: "main-key",
      PERTO_FALLBACK_1_BASE_URL: world.model.url,
      PERTO_FALLBACK_1_MODEL: "second",
      PERTO_FALLBACK_2_BASE_URL: world.model.url,
      PERTO_FALLBACK_2_MODEL: "third",
      PERTO_FALLBACK_2_API_KEY: "third-key",
    });
    expect((await hear("hello", [refuse(429)], ["From the third."])).text).toBe("From the third.");
    expect(world.model.requests.map(({ model, authorization }) => [model, authorization])).toEqual([
      ["second", "Bearer none"],
      ["third", "Bearer third-key"],
    ]);

    const { user } = await hear("hello", [refuse(429)], [refuse(401)]);
    expect((await user.page()).unanswered.failure).toBe("model_unreachable");
  });
});
