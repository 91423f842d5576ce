import type { Person } from "../accounts/people.ts";
import { isCrisis } from "../care/crisis.ts";
import { careLines } from "../care/lines.ts";
import type { Conversation } from "../messages/conversations.ts";
import type { Services } from "./services.ts";
import type { TurnView } from "./views.ts";

export async function checkForCrisis(
  _services: Services,
  _conversation: Conversation,
  text: string,
  _beforeSeq?: number,
): Promise<boolean> {
  return isCrisis(text);
}

export function careFor({ country }: Pick<Person, "country">, crisis: boolean): TurnView["care"] {
  return crisis ? { kind: "crisis", lines: careLines(country) } : null;
}
