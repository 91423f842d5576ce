import type { Services } from "../conversation/services.ts";
import { type Editor, lockAsAuthor } from "../persona/access.ts";
import { deleteAuthored, finishErasure } from "./erase.ts";

/** For her author, whose own chat with her goes too. Others keep theirs, closed. */
export async function deletePersona(services: Services, editor: Editor, slug: string): Promise<void> {
  const conversationIds = await services.db.transaction().execute(async (trx) => {
    const persona = await lockAsAuthor(trx, editor, slug);
    return deleteAuthored(trx, persona, editor.id, services.clock.now());
  });
  await finishErasure(services, conversationIds);
}
