import type { Writable } from "node:stream";
import type { DestinationStream } from "pino";

const MAX_WAITING_BYTES = 1024 * 1024;

const ignore = (): void => {};

/**
 * Lines that `stream` cannot take are lost, and never the server: a full disk or a closed pipe is ignored, and
 * a reader that falls behind gets a count of what it missed.
 */
export function lossyOutput(stream: Writable): DestinationStream {
  stream.off("error", ignore).on("error", ignore);
  let dropped = 0;
  return {
    write(line) {
      if (stream.writableLength > MAX_WAITING_BYTES) {
        dropped++;
        return;
      }
      const notice = dropped && { level: 40, time: Date.now(), dropped, msg: "the log's reader fell behind" };
      dropped = 0;
      stream.write(notice ? `${JSON.stringify(notice)}\n${line}` : line);
    },
  };
}
