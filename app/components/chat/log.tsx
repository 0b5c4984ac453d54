import { ArrowDown } from "lucide-react";
import { useTranslations } from "next-intl";
import { type ReactNode, useEffect } from "react";
import { useSender } from "../sender";
import { IconButton } from "../ui/icon-button";
import { useFollow } from "./use-follow";

interface Props {
  /** The id of the last message from the user or from staff. A new one brings the reader back to the bottom. */
  turn: string | undefined;
  children: ReactNode;
}

export function Log({ turn, children }: Props): ReactNode {
  const t = useTranslations("chat");
  const { busy } = useSender();
  const { scroller, content, atBottom, follow, toBottom } = useFollow();

  useEffect(() => {
    if (turn) follow();
  }, [turn, follow]);

  return (
    <div className="relative min-h-0 flex-1">
      <h1 className="sr-only">{t("log")}</h1>
      <div
        ref={scroller}
        role="log"
        aria-label={t("log")}
        aria-busy={busy}
        // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
        tabIndex={0}
        className="relative h-full overflow-y-auto -outline-offset-2"
      >
        <div ref={content} className="column space-y-4 pb-6 sm:pt-2">
          {children}
        </div>
      </div>
      <div className="pointer-events-none absolute inset-x-0 bottom-0 h-5 bg-linear-to-t from-paper" />
      {!atBottom && (
        <IconButton
          icon={ArrowDown}
          label={t("latest")}
          onClick={toBottom}
          className="absolute inset-x-0 bottom-3 mx-auto size-9 border border-edge bg-raised shadow-float"
        />
      )}
    </div>
  );
}
