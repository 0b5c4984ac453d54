import Link from "next/link";
import { useLocale, useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import useSWR from "swr";
import type { Availability } from "@/lib/conversation/saved-trips/kept";
import { formatMoney, type Money } from "@/lib/platform/money";
import { HOLD_MINUTES } from "@/lib/travel/booking/order";
import type { Offer } from "@/lib/travel/catalogue/offer";
import { type Party, type Quote, quote } from "@/lib/travel/catalogue/quote";
import { type Entry, entriesOf, type Itinerary, isHeldTogether } from "@/lib/travel/itinerary/itinerary";
import { cautionsOf, describeNoTrip } from "@/lib/travel/itinerary/wording";
import { getJson } from "../api";
import { FRESH, tripPath } from "../orders/orders";
import { ChildAges } from "../plan/party-form";
import { Busy } from "../ui/busy";
import { Button } from "../ui/button";
import { ErrorNotice } from "../ui/error-notice";
import { useAction } from "../ui/use-action";
import { BasketLines } from "./basket-lines";
import { costOf, type Part, partOf } from "./facts";
import { tripUrl } from "./saved";

export interface BasketProps {
  trip: Itinerary;
  /** `price` is that of one unit, as it was shown. */
  onHold: (offers: ({ id: string; price: Money } & Party)[]) => unknown;
  onReplace: (replacement: Itinerary) => unknown;
}

/** All that a trip needs bought, as it stands now. */
export function Basket({ trip, onHold, onReplace }: BasketProps): ReactNode {
  const t = useTranslations("itinerary.book");
  const shop = useTranslations("book");
  const locale = useLocale();
  const [ages, setAges] = useState(trip.wishes.children ?? []);
  const [leftOut, setLeftOut] = useState<Part[]>([]);
  const check = useSWR(`${tripUrl(trip.id, "availability")}?locale=${locale}`, getJson<Availability>, {
    ...FRESH,
    revalidateOnFocus: false,
  });
  const { run, state, error } = useAction(async (act: () => unknown) => {
    try {
      await act();
    } catch (refusal) {
      void check.mutate();
      throw refusal;
    }
  });
  if (check.error || check.isValidating || !check.data) {
    return (
      <div className="border-t p-5">
        {check.error ? <ErrorNotice error={check.error} onRetry={check.mutate} /> : <Busy>{t("checking")}</Busy>}
      </div>
    );
  }

  const { standings, clashes, replacement, noTrip } = check.data;
  const withAges = (entry: Entry): Entry => (entry.children ? { ...entry, children: ages } : entry);
  const entries = entriesOf(trip).map(withAges);
  const onSale = ({ ref, offerId: id, count = 1, children }: Entry): { id: string; offer: Offer; party: Party }[] => {
    const standing = standings.find((one) => one.ref === ref);
    return id && standing?.state === "available" ? [{ id, offer: standing.offer, party: { count, children } }] : [];
  };
  const toHold = (entry: Entry): Parameters<typeof onHold>[0] =>
    onSale(entry).map(({ id, offer, party }) => ({ id, price: offer.price, ...party }));
  const quotesOf = (some: Entry[]): Quote[] => some.flatMap(onSale).map(({ offer, party }) => quote(offer, party));
  const together = entries.filter(isHeldTogether);
  const apart = entries.filter((entry) => entry.offerId && !isHeldTogether(entry));
  const parts = [...new Set(together.flatMap((entry) => partOf(entry) ?? []))];
  const chosen = together.filter((entry) => !leftOut.some((part) => part === partOf(entry)));
  const offers = chosen.flatMap(toHold);
  const total = costOf(
    quotesOf(chosen).map(({ total: cost }) => ({ cost })),
    trip.total,
  );
  const asksAges = quotesOf(entriesOf(trip)).some(({ needsAges }) => needsAges);
  const isLate = standings.some(({ state }) => state === "too_late");
  const obstacle = isLate ? t("late") : noTrip ? describeNoTrip(noTrip, locale) : offers.length === 0 && t("nothing");
  return (
    <>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it */}
      <div tabIndex={0} className="relative space-y-4 overflow-y-auto border-t p-4 -outline-offset-2 sm:px-5">
        {clashes.map(({ orderId, reference }) => (
          <Link
            key={orderId}
            href={tripPath(orderId)}
            prefetch={false}
            className="block rounded-lg bg-caution-wash px-2.5 py-2 text-caution text-xs leading-relaxed hover:underline"
          >
            {t("clash", { reference })}
          </Link>
        ))}
        {replacement && <Replacement trip={trip} replacement={replacement} />}
        {parts.length > 1 && <PartChoice parts={parts} leftOut={leftOut} onChange={setLeftOut} />}
        <BasketLines title={t("here")} entries={chosen} standings={standings} />
        <BasketLines
          title={t("apart")}
          entries={apart}
          standings={standings}
          onHold={(entry) => run(() => onHold(toHold(entry)))}
        />
        <BasketLines title={t("byLink")} entries={entries.filter(({ url }) => url)} />
        <BasketLines
          title={t("atGate")}
          entries={entries.filter(({ kind, cost }) => kind === "sight" && cost.amount > 0)}
        />
        {cautionsOf(
          entries.filter(({ own }) => own),
          locale,
        ).map((caution) => (
          <p key={caution} className="text-muted text-xs leading-relaxed">
            {caution}
          </p>
        ))}
      </div>
      <div className="grid gap-3 border-t bg-wash/60 p-4 sm:rounded-b-2xl sm:px-5">
        {asksAges && <ChildAges ages={ages} onChange={setAges} />}
        {error && <ErrorNotice error={error} />}
        {replacement ? (
          <Button tone="primary" aria-disabled={state === "busy"} onClick={() => run(() => onReplace(replacement))}>
            {t("accept")}
          </Button>
        ) : obstacle ? (
          <p role="status">{obstacle}</p>
        ) : (
          <div className="flex items-center justify-between gap-3">
            <p className="text-muted text-xs">
              {t("total")}
              <output className="block font-semibold text-warm text-xl">{formatMoney(total, locale)}</output>
            </p>
            <Button tone="primary" aria-disabled={state === "busy"} onClick={() => run(() => onHold(offers))}>
              {shop("hold", { minutes: HOLD_MINUTES })}
            </Button>
          </div>
        )}
      </div>
    </>
  );
}

/** Lets a trip be held without its hotel, say. */
function PartChoice({
  parts,
  leftOut,
  onChange,
}: {
  parts: Part[];
  leftOut: Part[];
  onChange: (leftOut: Part[]) => void;
}): ReactNode {
  const t = useTranslations("itinerary");
  return (
    <fieldset className="flex flex-wrap gap-x-4 gap-y-1">
      <legend className="mb-1 font-medium text-muted text-xs">{t("book.parts")}</legend>
      {parts.map((part) => (
        <label key={part} className="flex h-8 items-center gap-1.5 text-sm">
          <input
            type="checkbox"
            checked={!leftOut.includes(part)}
            onChange={({ target }) =>
              onChange(target.checked ? leftOut.filter((one) => one !== part) : [...leftOut, part])
            }
            className="size-4 accent-accent"
          />
          {t(`budget.parts.${part}`)}
        </label>
      ))}
    </fieldset>
  );
}

function Replacement({ trip, replacement }: { trip: Itinerary; replacement: Itinerary }): ReactNode {
  const t = useTranslations("itinerary.book");
  const locale = useLocale();
  const isNew = ({ ref, offer }: Entry): boolean => Boolean(offer) && !entriesOf(trip).some((old) => old.ref === ref);
  const more = replacement.total.amount - trip.total.amount;
  const difference = (more < 0 ? "−" : "+") + formatMoney({ ...trip.total, amount: Math.abs(more) }, locale);
  return (
    <div className="space-y-2.5 rounded-xl border border-accent/40 bg-accent-wash/40 p-3">
      <BasketLines title={t("replacement")} entries={entriesOf(replacement).filter(isNew)} />
      <p className="text-xs">{t("newTotal", { total: formatMoney(replacement.total, locale), difference })}</p>
    </div>
  );
}
