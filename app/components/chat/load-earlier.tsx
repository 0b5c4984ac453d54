import { useTranslations } from "next-intl";
import { type ReactNode, useEffect, useEffectEvent, useRef } from "react";
import { flushSync } from "react-dom";
import { Button } from "../ui/button";
import { ErrorNotice } from "../ui/error-notice";
import { useAction } from "../ui/use-action";
import type { FetchEarlier } from "./use-history";

/** How far from the top of the log the next page starts to load. */
const AHEAD = "600px";

const logAround = (element: Element | null): HTMLElement | null => element?.closest("[role=log]") ?? null;

/** Stands at the top of the log, and loads earlier messages when it is pressed or scrolled near. */
export function LoadEarlier({ fetchEarlier }: { fetchEarlier: FetchEarlier }): ReactNode {
  const t = useTranslations();
  const box = useRef<HTMLDivElement>(null);

  const { run, state, error } = useAction(async () => {
    const show = await fetchEarlier();
    const log = logAround(box.current);
    if (!log) return;
    const hadFocus = box.current?.contains(document.activeElement);
    // All that is added is above the reader, who stays in place by keeping the same distance from the end.
    const fromEnd = log.scrollHeight - log.scrollTop;
    flushSync(show);
    log.scrollTop = log.scrollHeight - fromEnd;
    // The button is now out of sight or gone, so the keyboard goes on from the log.
    if (hadFocus) log.focus({ preventScroll: true });
  });

  const onNear = useEffectEvent(run);
  useEffect(() => {
    // After a failure, only the button tries again.
    if (!box.current || state === "busy" || state === "failed") return;
    const observer = new IntersectionObserver((entries) => entries.at(-1)?.isIntersecting && onNear(), {
      root: logAround(box.current),
      rootMargin: AHEAD,
    });
    observer.observe(box.current);
    return () => observer.disconnect();
  }, [state]);

  return (
    // The browser must anchor its scrolling to a message, and not to this, which stays at the top.
    <div ref={box} className="space-y-3 pt-3 [overflow-anchor:none]">
      {error && <ErrorNotice error={error} />}
      <div className="flex justify-center">
        <Button aria-disabled={state === "busy"} onClick={() => run()}>
          {state === "busy" ? t("app.loading") : t("chat.earlier")}
        </Button>
      </div>
    </div>
  );
}
