import { auditAbout } from "../../accounts/read-audit.ts";
import { computed, type Dataset } from "./dataset.ts";
import { USE_DATASETS } from "./use-datasets.ts";

const all = (reason: string, ...columns: string[]): Record<string, string> =>
  Object.fromEntries(columns.map((column) => [column, reason]));

const SECRET = "A secret, or a part or a hash of one.";
const UNUSED = "Part of the sign-in library's table that Perto does not use.";

export const ACCOUNT_DATASETS: Dataset[] = [
  {
    file: "account",
    table: "users",
    about: "Your account.",
    owner: "id",
    order: ["id"],
    fields: {
      id: "Its id on the server that made this export.",
      name: "What the persona calls you.",
      email: "Your e-mail address. A guest has a made-up one.",
      emailVerified: "Whether the address was confirmed.",
      image: "The address of a picture, if you gave one at sign-up through the API.",
      twoFactorEnabled: "Whether two-step sign-in is on.",
      isGuest: computed("Whether it has no e-mail and password.", "isAnonymous", Boolean),
      role: "Your role on that server. An import never grants it.",
      ageLock: "The code of the lock, if you declared an age under 18.",
      ageLockedAt: "When you did.",
      ageCheckedAt: "When you passed the server's age check, if it has one.",
      createdAt: "When it was made.",
      updatedAt: "When it last changed.",
    },
  },
  {
    file: "settings",
    table: "profiles",
    about: "Your settings.",
    owner: "userId",
    order: ["userId"],
    fields: {
      adult: "Whether you said that you are 18 or older. An import never grants it.",
      locale: "Your language.",
      timeZone: "Your time zone.",
      country: "Your country, which picks the crisis lines.",
      showsProgress: "Whether the relationship panel is shown.",
      theme: "Light, dark or the system's.",
      dailyCapMinutes: "The daily limit that you set yourself.",
      toldHosts: "The outside hosts that you were told receive your messages.",
      replyLength: "How long you like replies to be.",
    },
  },
  {
    file: "consents",
    table: "consents",
    about: "Each time that you gave or withdrew a consent, oldest first. An import never grants one.",
    owner: "userId",
    order: ["seq"],
    fields: {
      purpose:
        "Storing and answering messages (chat), long-term memory (memory), growing trust (progression) or statistics (analytics).",
      granted: "Whether it was given.",
      at: "When.",
    },
    leftOut: { seq: "It only keeps the order." },
  },
  {
    file: "sessions",
    table: "sessions",
    about: "The browsers that are signed in.",
    owner: "userId",
    order: ["id"],
    fields: {
      id: "The session's id.",
      ipAddress: "The address that it signed in from.",
      userAgent: "What the browser called itself.",
      createdAt: "When it signed in.",
      updatedAt: "When it was last renewed.",
      codePassedAt: "When it last gave a code for two-step sign-in.",
      expiresAt: "When it ends.",
    },
    leftOut: { token: SECRET },
  },
  {
    file: "sign-ins",
    table: "credentials",
    about: "The ways in which you can sign in.",
    owner: "userId",
    order: ["id"],
    fields: {
      id: "Its id.",
      providerId: 'Its kind: "credential" is an e-mail and a password.',
      accountId: "The account that it opens.",
      createdAt: "When it was added.",
      updatedAt: "When it last changed.",
    },
    leftOut: {
      ...all(SECRET, "password", "accessToken", "refreshToken", "idToken"),
      ...all(UNUSED, "accessTokenExpiresAt", "refreshTokenExpiresAt", "scope"),
    },
  },
  {
    file: "api-keys",
    table: "apiKeys",
    about: "Your API keys, without the keys themselves.",
    owner: "referenceId",
    order: ["id"],
    fields: {
      id: "Its id.",
      name: "The name that you gave it.",
      enabled: "Whether it works.",
      createdAt: "When it was made.",
      updatedAt: "When it last changed.",
      lastRequest: "When it was last used.",
      expiresAt: "When it stops working, if ever.",
    },
    leftOut: {
      ...all(SECRET, "key", "start", "prefix"),
      ...all(UNUSED, "configId", "permissions", "metadata", "refillInterval", "refillAmount", "remaining"),
      ...all(
        UNUSED,
        "rateLimitEnabled",
        "rateLimitTimeWindow",
        "rateLimitMax",
        "requestCount",
        "lastRefillAt",
      ),
    },
  },
  {
    file: "staff-actions",
    table: "auditLog",
    about: "What staff did to your account, and what you did as staff, oldest first.",
    owner: "targetId",
    order: ["seq"],
    rows: auditAbout,
    fields: {
      at: "When.",
      action: "What was done.",
      by: { about: "You, staff, or the server's operator.", column: "actorId", read: (row) => row.by },
      to: { about: "You, someone else, or nobody.", column: "targetId", read: (row) => row.to },
      detail: "The role, host or kind of request, where there is one.",
    },
    leftOut: { seq: "It only keeps the order." },
  },
  ...USE_DATASETS,
];

const VECTORS =
  "Numbers for searching by meaning, which mean nothing without a key. An import makes them anew.";
const NOT_PERSONAL = "It belongs to the server or a persona, and says nothing of you.";

/** The tables that are left out whole, with the reason for each. */
export const TABLES_LEFT_OUT: Record<string, string> = {
  keys: "Encryption keys.",
  verifications: "One-time secrets.",
  passwordResets: "The hash of a link to reset a password, and how many were asked for in the last hour.",
  twoFactors: "The secret and the backup codes of two-step sign-in.",
  guesses: "Counts of wrong passwords and codes, under a hash of the address, kept for a day.",
  staffRequests: "What waits for a second admin. Each request is in staff-actions.json.",
  releases: "The dashboard's weekly totals, with noise, which name nobody.",
  rateLimits:
    "Counts of sign-in requests by address, and of the studio's calls to the model by a hash, kept for about two minutes.",
  members: "It says only that these conversations are yours.",
  roomLinks: "The hashes of the links to a room.",
  messageVectors: VECTORS,
  claimVectors: VECTORS,
  reflectionCursors: "How far the background work has read.",
  unlistedErasures: "The ids of what was erased a moment ago.",
  ...all(
    NOT_PERSONAL,
    "invitations",
    "instanceSettings",
    "pageVectors",
    "referrals",
    "liftedAgeLocks",
    "keyRotation",
    "keyHolders",
    "scheduledTasks",
  ),
};
