import { done, route } from "@/app/api/http.ts";
import { deletePersona } from "@/lib/privacy/erase-persona.ts";

/** Like any erasure, it asks nothing of them: someone who may not chat has this right too. */
export const DELETE = route<{ slug: string }>(async ({ params, person, runtime }) => {
  await deletePersona(runtime, { id: person.id, locale: person.locale, isAdmin: false }, params.slug);
  return done();
});
