import { isWholeReply, tagsIn } from "./script.ts";

/** What a client knows of a message that it sent. `reply` is the one that it was told is final. */
export type Entry = {
  id: string;
  text: string;
  isAcknowledged: boolean;
  reply?: { id: string; text: string };
};

export type Said = { id: string; role: string; text: string };

/** An error as a client saw it. One that came inside a stream has only a code. */
export type Refusal = {
  code?: string;
  http?: { status: number; type: string | null; retryAfter: string | null };
};

export type Tally = { lost: number; doubled: number; violations: string[] };

/** Holds one user's ledger against their whole transcript, oldest first and without her greeting. */
export function checkTranscript(ledger: Entry[], transcript: Said[]): Tally {
  const tally: Tally = { lost: 0, doubled: 0, violations: [] };
  const note = (violation: string, count?: "lost" | "doubled"): void => {
    tally.violations.push(violation);
    if (count) tally[count]++;
  };
  const placed = transcript.map((said, at) => ({ ...said, at, tags: tagsIn(said.text) }));
  const byTag = (role: string): Map<string, { said: (typeof placed)[number] }[]> =>
    Map.groupBy(
      placed.filter((said) => said.role === role).flatMap((said) => said.tags.map((tag) => ({ tag, said }))),
      ({ tag }) => tag,
    );
  const [copies, answers] = [byTag("user"), byTag("assistant")];

  let [lastAt, lastAnswerAt] = [-1, -1];
  for (const { id, text, isAcknowledged, reply } of ledger) {
    const [tag = ""] = tagsIn(text);
    const [stored, ...again] = (copies.get(tag) ?? []).map(({ said }) => said);
    const [answer, ...others] = (answers.get(tag) ?? []).map(({ said }) => said);
    if (!stored) {
      if (isAcknowledged) note(`${tag} was acknowledged and is lost`, "lost");
      continue;
    }
    if (again.length > 0) note(`${tag} is stored ${again.length + 1} times`, "doubled");
    if (stored.id !== id || stored.text !== text) note(`${tag} is not stored as it was sent`);
    if (others.length > 0) note(`${tag} is answered ${others.length + 1} times`, "doubled");
    if (reply && (reply.id !== answer?.id || reply.text !== answer.text))
      note(`the reply that the client got to ${tag} is lost`, "lost");
    if (!answer) note(`${tag} is not answered`);
    else if (answer.at < stored.at) note(`${tag} comes after its reply`);
    // One that was given up may still arrive, after the next.
    if (!isAcknowledged) continue;
    if (stored.at < lastAt || (answer && answer.at < lastAnswerAt)) note(`${tag} is out of order`);
    [lastAt, lastAnswerAt] = [stored.at, answer?.at ?? lastAnswerAt];
  }

  const sent = new Set(ledger.flatMap(({ text }) => tagsIn(text)));
  for (const { role, text, tags } of placed) {
    if (role === "assistant" && !isWholeReply(text)) note(`a reply is not whole: "${text}"`);
    else if (tags.length === 0 || !tags.every((tag) => sent.has(tag))) note(`this user never sent "${text}"`);
  }
  return tally;
}

/** What is wrong with an error, in a scenario that explains only those with the codes `expected`. */
export function checkRefusal({ code, http }: Refusal, expected: string[]): string | undefined {
  if (http && !http.type?.startsWith("application/problem+json"))
    return `a ${http.status} was not problem+json`;
  if (!code || !expected.includes(code)) return `a client got the error ${code}`;
  if (http?.status === 503 && !/^\d+$/.test(http.retryAfter ?? "")) return `a 503 ${code} had no Retry-After`;
  return undefined;
}
