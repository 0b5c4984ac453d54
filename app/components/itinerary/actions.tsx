import { Bookmark, BookmarkCheck, CalendarArrowDown, Printer, Share2 } from "lucide-react";
import Link from "next/link";
import { useLocale, useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import { ErrorNotice } from "../ui/error-notice";
import { Popup } from "../ui/popup";
import { useAction } from "../ui/use-action";
import { changeTrip, planPath, tripUrl, useSaved } from "./saved";
import { ShareForm } from "./share-form";

const ACTION =
  "flex @lg:h-9 h-12 @lg:flex-row flex-col items-center justify-center @lg:gap-1.5 gap-0.5 rounded-lg border px-3 font-medium @lg:text-sm text-xs transition-colors hover:border-edge disabled:opacity-50";

interface Props {
  id: string;
  /** Given on the trip's own page. Elsewhere, Print leads to that page. */
  onPrint?: () => void;
  /** The main action. */
  children: ReactNode;
}

/** A trip's buttons: save, share, add to a calendar, and print. */
export function Actions({ id, onPrint, children }: Props): ReactNode {
  const t = useTranslations("itinerary");
  const locale = useLocale();
  const saved = useSaved(id);
  const save = useAction(() => changeTrip("PUT", tripUrl(id)));
  const [isSharing, setSharing] = useState(false);
  const share = (
    <button type="button" className={ACTION}>
      <Share2 className={saved?.sharePath && "text-accent"} />
      {t(saved?.sharePath ? "keep.shared" : "share.button")}
    </button>
  );
  const print = (
    <>
      <Printer />
      {t("keep.print")}
    </>
  );
  return (
    <div className="space-y-3">
      <div className="flex @lg:flex-row flex-col justify-between gap-2">
        <div className="@lg:flex grid grid-cols-4 gap-1.5">
          <button
            type="button"
            aria-live="polite"
            aria-disabled={Boolean(saved)}
            onClick={() => saved || save.run()}
            className={ACTION}
          >
            {saved ? <BookmarkCheck className="text-accent" /> : <Bookmark />}
            {t(saved ? "keep.saved" : "keep.save")}
          </button>
          <Popup label={t("share.title")} trigger={share} open={isSharing} onOpenChange={setSharing}>
            <ShareForm id={id} path={saved?.sharePath} />
          </Popup>
          <a href={`${tripUrl(id, "calendar.ics")}?locale=${locale}`} download className={ACTION}>
            <CalendarArrowDown />
            {t("keep.calendar")}
          </a>
          {onPrint ? (
            <button type="button" onClick={onPrint} className={ACTION}>
              {print}
            </button>
          ) : (
            <Link href={`${planPath(id)}#print`} prefetch={false} className={ACTION}>
              {print}
            </Link>
          )}
        </div>
        {children}
      </div>
      {save.error && <ErrorNotice error={save.error} />}
    </div>
  );
}
