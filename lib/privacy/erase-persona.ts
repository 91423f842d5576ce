import type { Services } from "../conversation/services.ts";
import { type Editor, lockAsAuthor } from "../persona/access.ts";
import { retireForOthers } from "../persona/retire.ts";
import { deleteConversation, finishErasure } from "./erase.ts";

/** For her author, whose own chat with her goes too. Others keep theirs, closed. */
export async function deletePersona(services: Services, editor: Editor, slug: string): Promise<void> {
  const conversationIds = await services.db.transaction().execute(async (trx) => {
    const persona = await lockAsAuthor(trx, editor, slug);
    await retireForOthers(trx, persona, editor.id, false);
    const own = await trx
      .selectFrom("conversations")
      .select("id")
      .where("personaId", "=", persona.id)
      .execute();
    for (const { id } of own) await deleteConversation(trx, id, services.clock.now());
    await trx.deleteFrom("personas").where("id", "=", persona.id).execute();
    return own.map(({ id }) => id);
  });
  await finishErasure(services, conversationIds);
}
