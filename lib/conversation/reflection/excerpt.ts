import type { Db, Recalled } from "../../db/tables.ts";
import { type Reader, reader } from "../../db/together.ts";
import type { Conversation } from "../../messages/conversations.ts";
import {
  isRemembered,
  LOG_START,
  lastRemembered,
  latestMessages,
  type Message,
  messagesAfter,
  messagesById,
  rememberedBetween,
  tailReader,
} from "../../messages/log.ts";
import { recalledFor } from "../../messages/replies.ts";

type Tail = { message: Message; recalled: Recalled | null }[];

/** The end of a log, read and opened once for every step. What lies before it is read from the database. */
export class Excerpt {
  readonly #db: Db;
  readonly #conversation: Conversation;
  readonly #tail: Tail;
  readonly #messages: Message[];
  /** It holds every message after this. */
  readonly #afterSeq: number;

  private constructor(db: Db, conversation: Conversation, tail: Tail, isWhole: boolean) {
    this.#db = db;
    this.#conversation = conversation;
    this.#tail = tail;
    this.#messages = tail.map(({ message }) => message);
    this.#afterSeq = isWhole ? LOG_START : (this.#messages[0]?.seq ?? 0) - 1;
  }

  static reader(db: Db, conversation: Conversation, size: number): Reader<Excerpt> {
    const { query, read } = tailReader(db, conversation, LOG_START, size);
    return reader(query, (rows) => new Excerpt(db, conversation, read(rows), rows.length < size));
  }

  /** Oldest first, as are all below. */
  async after(seq: number, limit: number): Promise<Message[]> {
    if (seq < this.#afterSeq) return messagesAfter(this.#db, this.#conversation, seq, limit);
    return this.#messages.filter((message) => message.seq > seq).slice(0, limit);
  }

  /** The `limit` messages just before `seq`. */
  async before(seq: number, limit: number): Promise<Message[]> {
    const held = this.#messages.filter((message) => message.seq < seq).slice(-limit);
    if (held.length === limit || this.#afterSeq === LOG_START) return held;
    return (await latestMessages(this.#db, this.#conversation, limit, seq)).reverse();
  }

  async byId(ids: string[]): Promise<Message[]> {
    const held = this.#messages.filter(({ id }) => ids.includes(id));
    return held.length === ids.length ? held : messagesById(this.#db, this.#conversation, ids);
  }

  async rememberedBetween(afterSeq: number, lastSeq: number): Promise<Message[]> {
    if (afterSeq < this.#afterSeq) return rememberedBetween(this.#db, this.#conversation, afterSeq, lastSeq);
    return this.#messages.filter((each) => each.seq > afterSeq && each.seq <= lastSeq && isRemembered(each));
  }

  async lastRemembered(lastSeq: number): Promise<Message | undefined> {
    const held = this.#messages.findLast((message) => message.seq <= lastSeq && isRemembered(message));
    return held ?? lastRemembered(this.#db, this.#conversation, lastSeq);
  }

  /** What was recalled for each of them that is a reply. */
  async recalledFor(messages: Message[]): Promise<Map<string, Recalled>> {
    const ids = messages.map(({ id }) => id);
    const held = this.#tail.filter(({ message }) => ids.includes(message.id));
    if (held.length < ids.length) return recalledFor(this.#db, this.#conversation.id, ids);
    return new Map(held.flatMap(({ message, recalled }) => (recalled ? [[message.id, recalled]] : [])));
  }
}
