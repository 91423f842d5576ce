let isCrisis: ((text: string) => boolean) | undefined;

// Fetched after the page and not with it, but before it is needed, since by then there may be no connection.
if (typeof window !== "undefined")
  import("@/lib/care/crisis.ts").then(
    (rules) => {
      isCrisis = rules.isCrisis;
    },
    // Help is still at the top of the page.
    () => {},
  );

/** For a message that the server has not judged. */
export const looksLikeCrisis = (text: string): boolean => isCrisis?.(text) ?? false;
