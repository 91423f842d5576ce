/** V3's `@@name value` lines are for the program and never for the model. Perto acts on none of them. */
export const withoutDecorators = (content: string): string =>
  content.replace(/^@@@?[a-z_].*(?:\r?\n)?/gim, "");
