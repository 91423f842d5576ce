import { type RefObject, useLayoutEffect, useRef } from "react";
import { useChat, useMessenger } from "./context.ts";
import type { ChatStore } from "./store.ts";

// The scroller is a reversed column. It opens at its end with no script, its `scrollTop` is 0 there, and it
// follows a growing reply by itself. What is left to do is to hold still what is being read further up.

const NEAR_END_PX = 100;
// More than one, in case the first is deleted.
const ANCHORS = 3;

type Anchor = { element: HTMLElement; top: number; scrollTop: number };

type Keeper = { settle(): void; stop(): void };

function keepPlace(view: HTMLElement, store: ChatStore): Keeper {
  let anchors: Anchor[] = [];

  const remember = (): void => {
    anchors = [];
    const { scrollTop } = view;
    if (scrollTop > -NEAR_END_PX && !view.querySelector("[data-edge=newer]")) return;
    const viewTop = view.getBoundingClientRect().top;
    for (const element of view.querySelectorAll<HTMLElement>("[data-seq]")) {
      const { top, bottom } = element.getBoundingClientRect();
      if (bottom > viewTop && anchors.push({ element, top, scrollTop }) === ANCHORS) break;
    }
  };
  const settle = (): void => {
    changes.takeRecords();
    remember();
    const reading = anchors[0] ? Number(anchors[0].element.dataset.seq) : null;
    if (reading !== store.getState().reading) store.setState({ reading });
  };
  const restore = (): void => {
    const anchor = anchors.find(({ element }) => element.isConnected);
    const moved = anchor ? anchor.element.getBoundingClientRect().top - anchor.top : 0;
    // What the reader's own scrolling explains is left alone.
    const isDisplaced = anchor && Math.abs(moved + view.scrollTop - anchor.scrollTop) >= 0.5;
    if (isDisplaced && Math.abs(moved) >= 0.5) view.scrollTop += moved;
    settle();
  };

  const changes = new MutationObserver(restore);
  changes.observe(view, { childList: true, subtree: true, characterData: true });
  const sizes = new ResizeObserver(restore);
  for (const element of [view, ...view.children]) sizes.observe(element);
  view.addEventListener("scroll", settle, { passive: true });
  // This runs just before React draws a change.
  const unsubscribe = store.subscribe(({ shown, reply, outbox }, before) => {
    if (changes.takeRecords().length > 0) restore();
    else if (shown !== before.shown || reply !== before.reply || outbox !== before.outbox) remember();
  });
  return {
    settle,
    stop() {
      changes.disconnect();
      sizes.disconnect();
      view.removeEventListener("scroll", settle);
      unsubscribe();
    },
  };
}

/** Keeps the reader's place in the scroller that is given the ref, and takes them where the store says. */
export function useScrolling(): RefObject<HTMLDivElement | null> {
  const { store } = useMessenger();
  const target = useChat((state) => state.target);
  const scroller = useRef<HTMLDivElement>(null);
  const keeper = useRef<Keeper>(null);

  useLayoutEffect(() => {
    keeper.current = scroller.current && keepPlace(scroller.current, store);
    return keeper.current?.stop;
  }, [store]);

  useLayoutEffect(() => {
    const view = scroller.current;
    if (!view || !target) return;
    const message = target.id && view.querySelector<HTMLElement>(`[data-id="${CSS.escape(target.id)}"]`);
    if (message) {
      message.scrollIntoView({ block: message.offsetHeight < view.clientHeight ? "center" : "start" });
      // From the search panel, the next hit is one key away.
      if (!store.getState().panel)
        message.querySelector<HTMLElement>("[aria-haspopup]")?.focus({ preventScroll: true });
    } else view.scrollTop = 0;
    keeper.current?.settle();
  }, [target, store]);

  return scroller;
}
