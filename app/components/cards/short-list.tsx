import { ChevronDown } from "lucide-react";
import { useTranslations } from "next-intl";
import { Children, type ReactNode, useState } from "react";

const FIRST_ROWS = 3;

/** The first few rows of a card, and a button for the rest. */
export function ShortList({ children }: { children: ReactNode }): ReactNode {
  const t = useTranslations("cards");
  const [showsAll, setShowsAll] = useState(false);
  const rows = Children.toArray(children);
  // A button that hides a single row saves no room.
  const isLong = rows.length > FIRST_ROWS + 1;
  return (
    <>
      <ul className="*:border-t *:px-3.5 *:py-3 sm:*:px-4">{isLong && !showsAll ? rows.slice(0, FIRST_ROWS) : rows}</ul>
      {isLong && (
        <button
          type="button"
          aria-expanded={showsAll}
          onClick={() => setShowsAll(!showsAll)}
          className="flex h-10 w-full items-center justify-center gap-1 border-t font-medium text-[13px] text-accent -outline-offset-2 hover:bg-wash"
        >
          {showsAll ? t("showFewer") : t("showAll", { count: rows.length })}
          <ChevronDown className={showsAll ? "rotate-180" : ""} />
        </button>
      )}
    </>
  );
}
