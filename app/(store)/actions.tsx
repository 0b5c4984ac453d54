"use client";

// The few parts of a product's page that need a script.
import Link from "next/link";
import { useTranslations } from "next-intl";
import { type ReactNode, use, useEffect, useRef, useTransition } from "react";
import type { Step } from "@/lib/conversation/coordinator/step";
import type { Day } from "@/lib/platform/time";
import type { Offer } from "@/lib/travel/catalogue/offer";
import { BookPopup } from "../components/cards/offers/book-button";
import { ChildPrices, Rates } from "../components/cards/offers/fare-notes";
import { SearchContext } from "../components/cards/offers/party";
import { type Opening, useOpenChat } from "../components/chat/opening";
import { FramingContext, useNavigation } from "../components/navigation";
import { SenderContext } from "../components/sender";
import { buttonStyle } from "../components/ui/button";

/**
 * A Book button with the same form as the chat's cards. Sending the form opens a new chat, where the hold is confirmed.
 */
export function BookAction({ offer, label }: { offer: Offer; label: string }): ReactNode {
  const t = useTranslations("book");
  const openChat = useOpenChat();
  const [busy, start] = useTransition();
  const step: Step = { id: "", skill: offer.kind, args: {}, missing: [], after: [], state: "completed" };
  return (
    <SenderContext value={{ send: (message) => start(() => openChat(message)), refresh() {}, busy }}>
      <SearchContext value={step}>
        <BookPopup offer={offer} isDated aria-label={label} className={buttonStyle("primary")}>
          {t("button")}
        </BookPopup>
      </SearchContext>
    </SenderContext>
  );
}

export function FareNotes({ offer }: { offer: Offer }): ReactNode {
  return (
    <>
      <Rates offer={offer} />
      <ChildPrices offer={offer} />
    </>
  );
}

interface AskProps {
  /** The message that the chat opens with. Without one, the chat opens empty. */
  opening?: Opening;
  className: string;
  children: ReactNode;
}

export function AskLink({ opening, ...link }: AskProps): ReactNode {
  const openChat = useOpenChat();
  const isFramed = use(FramingContext) !== null;
  // The embedded chat intercepts every click on a link, which would lose the opening message, so there this is a
  // button.
  if (opening && isFramed) return <button type="button" onClick={() => openChat(opening)} {...link} />;
  function ask(event: { preventDefault(): void }): void {
    if (!opening) return;
    event.preventDefault();
    openChat(opening);
  }
  return <Link href="/" prefetch={false} onNavigate={ask} {...link} />;
}

/** Keeps the chosen month in view, without moving the page. */
export function MonthStrip({
  label,
  month,
  children,
}: {
  label: string;
  month: string;
  children: ReactNode;
}): ReactNode {
  const strip = useRef<HTMLElement>(null);
  useEffect(() => {
    const [all, chosen] = [strip.current, month && strip.current?.querySelector<HTMLElement>("[aria-current]")];
    if (all && chosen) all.scrollLeft = chosen.offsetLeft - (all.clientWidth - chosen.clientWidth) / 2;
  }, [month]);
  return (
    <nav ref={strip} aria-label={label} className="relative flex gap-1.5 overflow-x-auto p-0.5 pb-1.5">
      {children}
    </nav>
  );
}

interface NightsProps {
  date: Day;
  nights: number;
  most: number;
  label: string;
  submit: string;
}

export function Nights({ date, nights, most, label, submit }: NightsProps): ReactNode {
  const t = useTranslations("offers");
  const router = useNavigation();
  return (
    <form action="#dates" className="flex gap-2">
      <input type="hidden" name="date" value={date} />
      <select
        name="nights"
        aria-label={label}
        defaultValue={nights}
        onChange={({ target }) => router.replace(`?date=${date}&nights=${target.value}#dates`, { scroll: false })}
        className="field w-auto"
      >
        {Array.from({ length: most }, (_, at) => (
          <option key={at} value={at + 1}>
            {t("nights", { count: at + 1 })}
          </option>
        ))}
      </select>
      <noscript>
        <button type="submit" className={buttonStyle("plain")}>
          {submit}
        </button>
      </noscript>
    </form>
  );
}
