import { useTranslations } from "next-intl";
import { type ReactNode, use } from "react";
import { FocusContext } from "../sender";

const NUMBER = "h-6 min-w-6 shrink-0 rounded-full border border-edge px-1 font-medium text-muted text-xs";

interface Props {
  number: number;
  /** The id of the item that a tap on the row points at. */
  lead: string;
  /** The ids of its fares, if it has several. */
  ids?: string[];
  /** What stands beside the row's description or, on a narrow screen, below it. */
  aside?: ReactNode;
  below?: ReactNode;
  children: ReactNode;
}

/** A row that people can point at: by saying its number, or by a tap. */
export function NumberedRow({ number, lead, ids = [lead], aside, below, children }: Props): ReactNode {
  const t = useTranslations("cards");
  const focus = use(FocusContext);
  const isInFocus = ids.some((id) => id === focus.id);
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: the keyboard presses the number, whose click comes here
    <li
      onClick={() => focus.tap?.(lead)}
      className={`flex @2xl:flex-row flex-col @2xl:flex-wrap @2xl:items-center gap-x-6 gap-y-2.5 transition-colors ${isInFocus ? "bg-accent-wash/40 shadow-[inset_3px_0_var(--color-accent)]" : ""}`}
    >
      <div className="flex min-w-0 flex-1 items-start gap-2.5">
        {focus.tap ? (
          <button
            type="button"
            aria-label={t("choose", { number })}
            aria-pressed={isInFocus}
            className={`${NUMBER} transition-colors hover:border-accent aria-pressed:border-accent aria-pressed:bg-accent aria-pressed:text-on-accent`}
          >
            {number}
          </button>
        ) : (
          <span className={`${NUMBER} grid place-items-center`}>{number}</span>
        )}
        <div className="min-w-0 flex-1">{children}</div>
      </div>
      {aside}
      {below && <div className="w-full min-w-0 space-y-1 @2xl:pl-8.5">{below}</div>}
    </li>
  );
}
