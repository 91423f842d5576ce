import { type RefObject, useEffect, useRef, useState } from "react";
import type { ChatStore } from "./store.ts";

const NEAR_BOTTOM_PX = 100;

type Sticking = {
  scroller: RefObject<HTMLDivElement | null>;
  content: RefObject<HTMLDivElement | null>;
  isAway: boolean;
  toBottom(): void;
};

/** For a reversed column, whose `scrollTop` is 0 at the bottom: it follows new text only while the reader is there. */
export function useStickToBottom(store: ChatStore): Sticking {
  const scroller = useRef<HTMLDivElement>(null);
  const content = useRef<HTMLDivElement>(null);
  const [isAway, setAway] = useState(false);

  useEffect(() => {
    const view = scroller.current;
    const column = content.current;
    if (!view || !column) return;
    const away = (): boolean => view.scrollTop < -NEAR_BOTTOM_PX;
    const onScroll = (): void => setAway(away());

    // Growth below pushes everything up. How far is read off a message, since growth above moves nothing.
    const heightFrom = (mark: HTMLElement | null): number => column.offsetHeight - (mark?.offsetTop ?? 0);
    let mark = column.querySelector("article");
    let height = heightFrom(mark);
    const observer = new ResizeObserver(() => {
      if (away() && mark?.isConnected) view.scrollTop -= heightFrom(mark) - height;
      mark = column.querySelector("article");
      height = heightFrom(mark);
    });

    observer.observe(column);
    view.addEventListener("scroll", onScroll);
    const unsubscribe = store.subscribe(({ outbox }, before) => {
      if (outbox.length > before.outbox.length) view.scrollTop = 0;
    });
    return () => {
      observer.disconnect();
      view.removeEventListener("scroll", onScroll);
      unsubscribe();
    };
  }, [store]);

  return { scroller, content, isAway, toBottom: () => scroller.current?.scrollTo({ top: 0 }) };
}
