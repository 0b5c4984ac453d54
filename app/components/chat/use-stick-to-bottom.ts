import { type RefObject, useCallback, useEffect, useRef, useState } from "react";

const NEAR_PX = 48;

interface StickToBottom {
  scroller: RefObject<HTMLDivElement | null>;
  content: RefObject<HTMLDivElement | null>;
  atBottom: boolean;
  /** Goes to the bottom and stays there. */
  stick: () => void;
}

/** Follows growing content, until the reader scrolls up or starts to use something in it. */
export function useStickToBottom(): StickToBottom {
  const scroller = useRef<HTMLDivElement>(null);
  const content = useRef<HTMLDivElement>(null);
  const stuck = useRef(true);
  const [atBottom, setAtBottom] = useState(true);

  const stick = useCallback((): void => {
    stuck.current = true;
    scroller.current?.scrollTo({ top: scroller.current.scrollHeight });
  }, []);

  useEffect(() => {
    const box = scroller.current;
    if (!box || !content.current) return;
    const isNear = (): boolean => box.scrollHeight - box.scrollTop - box.clientHeight < NEAR_PX;
    let lastTop = box.scrollTop;

    const onScroll = (): void => {
      if (isNear()) stuck.current = true;
      else if (box.scrollTop < lastTop) stuck.current = false;
      lastTop = box.scrollTop;
      setAtBottom(stuck.current || isNear());
    };
    const release = (): void => {
      stuck.current = false;
    };
    const observer = new ResizeObserver(() => {
      if (stuck.current) stick();
      setAtBottom(isNear());
    });

    observer.observe(box);
    observer.observe(content.current);
    box.addEventListener("scroll", onScroll);
    // Captured, so that it comes before a click that sends a message and sticks again.
    box.addEventListener("click", release, true);
    return () => {
      observer.disconnect();
      box.removeEventListener("scroll", onScroll);
      box.removeEventListener("click", release, true);
    };
  }, [stick]);

  return { scroller, content, atBottom, stick };
}
