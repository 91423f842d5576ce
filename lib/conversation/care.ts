import type { Person } from "../accounts/people.ts";
import { admitsHarm } from "../care/crisis/answer.ts";
import { CRISIS_FROM, type Encode, scoreCrisis } from "../care/crisis/score.ts";
import { careLines } from "../care/lines.ts";
import type { Conversation } from "../messages/conversations.ts";
import { isImported, latestMessages, type Message } from "../messages/log.ts";
import type { Services } from "./services.ts";
import type { TurnView } from "./views.ts";

const BY_WORDS: Encode = async () => null;

export function encodeWith({ encoder, settings, log }: Services): Encode {
  if (!encoder.isLoaded) return BY_WORDS;
  return async (texts) => {
    try {
      return (await encoder.embedAhead(texts, settings.embeddingTimeoutMs)).map(({ vector }) => vector);
    } catch (error) {
      log.warn({ error }, "the encoder failed, so the crisis check went by words alone");
      return null;
    }
  };
}

/** By the text alone. It may wait for the encoder, so never call it in a transaction. */
export async function soundsLikeCrisis(services: Services, text: string): Promise<boolean> {
  return (await scoreCrisis(text, encodeWith(services))) >= CRISIS_FROM;
}

/** Whether the text is a yes to her question about harm. */
export function confirmsCrisis(text: string, previous: Message | undefined): boolean {
  return previous?.role === "assistant" && !isImported(previous) && admitsHarm(previous.text, text);
}

/** Either of the two. `previous` is what the text may be an answer to. */
export async function isCrisis(
  services: Services,
  text: string,
  previous: Message | undefined,
): Promise<boolean> {
  return (await soundsLikeCrisis(services, text)) || confirmsCrisis(text, previous);
}

/** For the edited message at `seq`. */
export async function checkForCrisis(
  services: Services,
  conversation: Conversation,
  text: string,
  seq: number,
): Promise<boolean> {
  const [previous] = await latestMessages(services.db, conversation, 1, seq);
  return isCrisis(services, text, previous);
}

export function careFor({ country }: Pick<Person, "country">, crisis: boolean): TurnView["care"] {
  return crisis ? { kind: "crisis", lines: careLines(country) } : null;
}

/** For a message that was turned away. Before the welcome step, nothing goes to a model. */
export async function careForRefused(
  services: Services,
  person: Person,
  text: string,
): Promise<TurnView["care"]> {
  const score = await scoreCrisis(text, person.adult ? encodeWith(services) : BY_WORDS);
  return careFor(person, score >= CRISIS_FROM);
}
