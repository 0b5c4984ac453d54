import { type RefObject, useCallback, useEffect, useRef, useState } from "react";

const NEAR_PX = 48;

interface Follow {
  scroller: RefObject<HTMLDivElement | null>;
  content: RefObject<HTMLDivElement | null>;
  atBottom: boolean;
  /** Starts to follow again, from wherever the reader is. */
  follow: () => void;
  toBottom: () => void;
}

const isNearBottom = (box: HTMLElement): boolean => box.scrollHeight - box.scrollTop - box.clientHeight < NEAR_PX;

/**
 * Sticks to the bottom of growing content, until the reader scrolls up or starts to use something in it.
 * It never scrolls an element marked `data-keep-in-view` off the top; only the reader does.
 */
export function useFollow(): Follow {
  const scroller = useRef<HTMLDivElement>(null);
  const content = useRef<HTMLDivElement>(null);
  const following = useRef(true);
  const [atBottom, setAtBottom] = useState(true);

  const follow = useCallback((): void => {
    const box = scroller.current;
    if (!box) return;
    const kept = box.querySelector<HTMLElement>("[data-keep-in-view]");
    const isAhead = kept !== null && kept.offsetTop >= Math.floor(box.scrollTop);
    box.scrollTop = isAhead ? kept.offsetTop : box.scrollHeight;
    following.current = isNearBottom(box);
  }, []);

  useEffect(() => {
    const box = scroller.current;
    if (!box || !content.current) return;
    let lastTop = box.scrollTop;

    const onScroll = (): void => {
      if (isNearBottom(box)) following.current = true;
      else if (box.scrollTop < lastTop) following.current = false;
      lastTop = box.scrollTop;
      setAtBottom(following.current || isNearBottom(box));
    };
    const release = (): void => {
      following.current = false;
    };
    const observer = new ResizeObserver(() => {
      if (following.current) follow();
      setAtBottom(isNearBottom(box));
    });

    observer.observe(box);
    observer.observe(content.current);
    box.addEventListener("scroll", onScroll);
    // In the capture phase, so that a click that sends a message can start following again afterwards.
    box.addEventListener("click", release, true);
    return () => {
      observer.disconnect();
      box.removeEventListener("scroll", onScroll);
      box.removeEventListener("click", release, true);
    };
  }, [follow]);

  return {
    scroller,
    content,
    atBottom,
    follow,
    toBottom: () => scroller.current?.scrollTo({ top: scroller.current.scrollHeight }),
  };
}
