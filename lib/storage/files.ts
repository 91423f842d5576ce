export type Shelf = "erasures" | "exports" | "backups";

/** Files outside the database. Perto makes every name itself, of letters, digits, dots, dashes and underscores. */
export type Files = {
  /** Replaces a file of the same name. */
  put(shelf: Shelf, name: string, bytes: Uint8Array): Promise<void>;
  get(shelf: Shelf, name: string): Promise<Uint8Array>;
  list(shelf: Shelf): Promise<string[]>;
  /** One that is not there is no error. */
  remove(shelf: Shelf, names: string[]): Promise<void>;
};
