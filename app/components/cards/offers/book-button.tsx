import dynamic from "next/dynamic";
import { useTranslations } from "next-intl";
import { createContext, type ReactNode, Suspense, use, useState } from "react";
import type { Step } from "@/lib/conversation/coordinator/step";
import type { Offer } from "@/lib/travel/catalogue/offer";
import { useSender } from "../../sender";
import { Busy } from "../../ui/busy";
import { Popup } from "../../ui/popup";

const BookForm = dynamic(() => import("./book-form").then((module) => module.BookForm));

/** The step that found a card's offers. Outside a conversation there is none, and nothing can be booked. */
export const SearchContext = createContext<Step | undefined>(undefined);

export interface FareProps {
  /** Its row's. */
  number: number;
  offer: Offer;
}

export function BookButton(fare: FareProps): ReactNode {
  const step = use(SearchContext);
  return step && <BookPopup {...fare} step={step} />;
}

function BookPopup({ number, offer, step }: FareProps & { step: Step }): ReactNode {
  const t = useTranslations();
  const { busy } = useSender();
  const [open, setOpen] = useState(false);
  const label = t("book.label", { number, name: offer.seatName });
  const trigger = (
    <button
      type="button"
      aria-label={label}
      disabled={busy}
      className="h-7 justify-self-end rounded-md border border-accent/40 bg-card px-2 font-medium text-accent text-xs transition-colors [grid-area:book] enabled:hover:bg-accent enabled:hover:text-on-accent disabled:opacity-50"
    >
      {t("book.button")}
    </button>
  );
  return (
    <Popup label={label} trigger={trigger} open={open} onOpenChange={setOpen}>
      <Suspense fallback={<Busy>{t("app.loading")}</Busy>}>
        <BookForm offer={offer} step={step} onSent={() => setOpen(false)} />
      </Suspense>
    </Popup>
  );
}
