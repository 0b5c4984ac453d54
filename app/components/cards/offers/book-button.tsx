import { ExternalLink } from "lucide-react";
import dynamic from "next/dynamic";
import { useTranslations } from "next-intl";
import { type ComponentProps, type ReactNode, Suspense, use, useState } from "react";
import type { Offer } from "@/lib/travel/catalogue/offer";
import { SenderContext } from "../../sender";
import { Busy } from "../../ui/busy";
import { Popup } from "../../ui/popup";
import { SearchContext } from "./party";

const BookForm = dynamic(() => import("./book-form").then((module) => module.BookForm));

export const BOOK_STYLE =
  "h-7 shrink-0 rounded-md border border-accent/40 bg-card px-2 font-medium text-accent text-xs transition-colors enabled:hover:bg-accent enabled:hover:text-on-accent disabled:opacity-50";

export interface FareProps {
  /** The number of the fare's row. */
  number: number;
  offer: Offer;
}

export function BookButton({ number, offer }: FareProps): ReactNode {
  const t = useTranslations("book");
  return (
    <BookPopup
      offer={offer}
      aria-label={t("label", { number, name: offer.seatName })}
      className={`${BOOK_STYLE} justify-self-end [grid-area:book]`}
    >
      {t("button")}
    </BookPopup>
  );
}

interface Props extends ComponentProps<"button"> {
  offer: Offer;
  /** True if the offer's day has been chosen, even though the search named none. */
  isDated?: boolean;
}

/** A button that opens the form that books an offer. */
export function BookPopup({ offer, isDated, disabled, ...button }: Props): ReactNode {
  const t = useTranslations("app");
  const [step, sender] = [use(SearchContext), use(SenderContext)];
  const [open, setOpen] = useState(false);
  if (!step || !sender) return null;
  const trigger = <button type="button" disabled={disabled || sender.busy} {...button} />;
  return (
    <Popup label={button["aria-label"] ?? offer.title} trigger={trigger} open={open} onOpenChange={setOpen}>
      <Suspense fallback={<Busy>{t("loading")}</Busy>}>
        <BookForm
          offer={offer}
          step={step}
          isDated={isDated || Boolean(step.args.date)}
          onSent={() => setOpen(false)}
        />
      </Suspense>
    </Popup>
  );
}

/** Stands in for the Book button where an offer is bought on its seller's own site. */
export function SellerLink({ href, children }: { href: string | undefined; children: string }): ReactNode {
  return (
    <a
      href={href}
      target="_blank"
      rel="noreferrer"
      className="col-span-full flex items-center gap-1 py-1 text-accent text-xs underline"
    >
      {children}
      <ExternalLink className="size-3" />
    </a>
  );
}
