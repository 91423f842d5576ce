import { useEffect, useRef, useState } from "react";
import { MAX_MESSAGE_CHARACTERS } from "@/lib/config/limits.ts";
import type { PreviewTurn } from "@/lib/studio/preview.ts";
import { Refused } from "../ui/request.ts";
import { sendPreview } from "./api.ts";

// A chat's prompt holds 100 messages at most.
const TURNS_SENT = 50;

export type Setting = { level: number; isRomantic: boolean };

type State = {
  turns: PreviewTurn[];
  /** The message that is being answered. */
  pending: string | null;
  failed: { error: unknown; needsCare: boolean; prompt: PreviewTurn["prompt"] } | null;
};

const EMPTY: State = { turns: [], pending: null, failed: null };

/** A chat that lives in this tab alone. `send` says whether the message was answered. */
export function usePreview(
  slug: string,
): State & { send(text: string, setting: Setting): Promise<boolean>; stop(): void; restart(): void } {
  const [state, setState] = useState(EMPTY);
  const asking = useRef<AbortController>(null);
  const stop = (): void => asking.current?.abort();
  useEffect(() => () => asking.current?.abort(), []);
  return {
    ...state,
    stop,
    restart() {
      stop();
      setState(EMPTY);
    },
    async send(text, setting) {
      asking.current = new AbortController();
      const { signal } = asking.current;
      const history = state.turns
        .slice(-TURNS_SENT)
        .flatMap(({ said, reply }) => (reply ? [said, reply] : []))
        .map((line) => ({ ...line, text: line.text.slice(0, MAX_MESSAGE_CHARACTERS).toWellFormed() }));
      const end = (change: Partial<State>): void => setState((old) => ({ ...old, pending: null, ...change }));
      end({ pending: text, failed: null });
      try {
        const turn = await sendPreview(slug, { ...setting, history, text }, signal);
        const { failure: code, said, prompt } = turn;
        if (code) end({ failed: { error: new Refused({ code }), needsCare: Boolean(said.crisis), prompt } });
        else end({ turns: [...state.turns, turn] });
        return !code;
      } catch (error) {
        const needsCare = error instanceof Refused && error.needsCare;
        end({ failed: signal.aborted ? null : { error, needsCare, prompt: null } });
        return false;
      }
    },
  };
}
