// Choosing one of the shop's offers and a party for it, for a booking by phone or a hold that is sent.

import { useLocale, useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import type { SWRResponse } from "swr";
import { today } from "@/app/components/browser";
import { Breakdown, Total } from "@/app/components/cards/offers/book-form";
import { fitExtras } from "@/app/components/cards/offers/booking";
import { ChildAges } from "@/app/components/plan/party-form";
import { Choice, Field } from "@/app/components/ui/form";
import { useDebounced } from "@/app/components/ui/use-debounced";
import type { OnOffer, Selling } from "@/lib/operator/departures/on-offer";
import { formatMoney } from "@/lib/platform/money";
import { addDays, daysBetween, formatDay } from "@/lib/platform/time";
import type { Offer } from "@/lib/travel/catalogue/offer";
import { isSoldByUnit, type Party, quote } from "@/lib/travel/catalogue/quote";
import { Loaded } from "./loaded";
import { Panel } from "./panel";
import { useDesk } from "./use-desk";
import { TYPING_MS } from "./use-list";

/** A product, and perhaps the day. */
export interface Start {
  id: string;
  date?: string;
}

export function ProductList({ onChoose }: { onChoose(id: string): void }): ReactNode {
  const t = useTranslations("desk");
  const [words, setWords] = useState("");
  const found = useDesk<{ products: Selling[] }>("selling", { q: useDebounced(words, TYPING_MS) });
  return (
    <Panel title={t("phone.product")}>
      <input
        type="search"
        aria-label={t("departures.search")}
        placeholder={t("departures.search")}
        maxLength={100}
        value={words}
        onChange={({ target }) => setWords(target.value)}
        className="field mb-2"
      />
      <Loaded from={found}>
        {({ products }) =>
          products.length === 0 ? (
            <p role="status" className="py-6 text-center text-muted text-sm">
              {t(words ? "list.noMatch" : "phone.nothingOnSale")}
            </p>
          ) : (
            <ul className="-mx-2 divide-y text-sm">
              {products.map(({ id, kind, code, title }) => (
                <li key={id}>
                  <button
                    type="button"
                    onClick={() => onChoose(id)}
                    className="wrap-anywhere w-full rounded-lg p-2 text-left -outline-offset-2 hover:bg-wash"
                  >
                    <span className="block font-medium">{title}</span>
                    <span className="text-muted text-xs">
                      {t(`products.kinds.${kind}`)} · {code}
                    </span>
                  </button>
                </li>
              ))}
            </ul>
          )
        }
      </Loaded>
    </Panel>
  );
}

type Quote = ReturnType<typeof quote>;

interface OfferChoice {
  loaded: SWRResponse<OnOffer, Error>;
  asked: Asked;
  offers: Offer[];
  /** `offer` and `quoted` are absent on a day that is not on sale. */
  offer?: Offer;
  quoted?: Quote;
  party: Required<Party>;
  setAsked(asked: Asked): void;
  setSeat(seat: string): void;
  setWanted(party: Required<Party>): void;
  /** The offer to book, and its price. Throws while the chosen day is still loading or is not on sale. */
  settled(): { offer: Offer; quoted: Quote };
}

export function useOfferChoice(start: Start): OfferChoice {
  const t = useTranslations("desk.phone");
  const [asked, setAsked] = useState({ date: start.date ?? "", endDate: "" });
  const loaded = useDesk<OnOffer>(`selling/${start.id}`, asked);
  const [seat, setSeat] = useState<string>();
  const [wanted, setWanted] = useState<Required<Party>>({ count: 1, children: [], extras: [] });
  const offers = loaded.data?.offers ?? [];
  const offer = offers.find((one) => one.seat === seat) ?? offers.find(({ available }) => available !== 0) ?? offers[0];
  const party = offer ? fitExtras(offer, wanted) : wanted;
  const quoted = offer && quote(offer, party);

  function settled(): { offer: Offer; quoted: Quote } {
    if (!offer || !quoted) throw new Error(t("notSold"));
    if (loaded.isLoading || loaded.error) throw new Error(t("notPriced"));
    return { offer, quoted };
  }

  return { loaded, asked, offers, offer, quoted, party, setAsked, setSeat, setWanted, settled };
}

interface PanelProps {
  product: OnOffer;
  choice: OfferChoice;
  /** The largest party. */
  most: number;
  onBack(): void;
}

export function OfferPanel({ product, choice, most, onBack }: PanelProps): ReactNode {
  const t = useTranslations("desk.phone");
  const locale = useLocale();
  const { asked, offers, offer, party, setAsked, setSeat, setWanted } = choice;
  return (
    <Panel title={product.title} hint={product.code}>
      <div className="space-y-4 text-sm">
        <button
          type="button"
          onClick={onBack}
          className="-mt-1 block rounded font-medium text-accent text-xs hover:underline"
        >
          {t("otherProduct")}
        </button>
        <Dates product={product} asked={asked} onChange={setAsked} />
        {offer ? (
          <>
            <Choice label={t("fare")} value={offer.seat} onChange={({ target }) => setSeat(target.value)}>
              {offers.map((one) => (
                <option key={one.seat} value={one.seat}>
                  {[one.seatName, formatMoney(one.price, locale), t("left", { count: one.available ?? 0 })].join(" · ")}
                </option>
              ))}
            </Choice>
            <PartyFields offer={offer} party={party} most={most} onChange={setWanted} />
            <div className="grid gap-1 border-t pt-2.5">
              <Breakdown offer={offer} party={party} />
              <Total offer={offer} party={party} />
            </div>
          </>
        ) : (
          <p role="status" className="rounded-xl bg-caution-wash p-3">
            {t("notSold")}
          </p>
        )}
      </div>
    </Panel>
  );
}

type Asked = { date: string; endDate: string };

function Dates({
  product,
  asked,
  onChange,
}: {
  product: OnOffer;
  asked: Asked;
  onChange(asked: Asked): void;
}): ReactNode {
  const t = useTranslations("desk.phone");
  const locale = useLocale();
  const { kind, days } = product;
  const [date, endDate] = [asked.date || (product.date ?? ""), asked.endDate || (product.endDate ?? "")];
  /** A stay that is moved keeps its length. */
  const move = (day: string): void =>
    onChange({ date: day, endDate: endDate && date && addDays(day, daysBetween(date, endDate)) });
  const field = (label: string, value: string, min: string, set: (day: string) => void): ReactNode => (
    <Field
      label={label}
      type="date"
      required
      min={min}
      max="2999-12-31"
      // Set the value only while the input has no focus, since what is being typed may not be a whole date yet.
      ref={(input) => {
        if (input && input !== document.activeElement) input.value = value;
      }}
      onChange={({ target }) => target.validity.valid && set(target.value)}
    />
  );
  return (
    <div className="space-y-2">
      <div className="grid grid-cols-2 gap-3">
        {field(t("date", { kind }), date, addDays(today(), -1), move)}
        {product.endDate && field(t("endDate", { kind }), endDate, date, (day) => onChange({ date, endDate: day }))}
      </div>
      <div className="flex flex-wrap gap-1.5 empty:hidden">
        {days.map((day) => (
          <button
            key={day}
            type="button"
            aria-pressed={day === date}
            onClick={() => move(day)}
            className="h-8 rounded-lg border px-2 text-xs hover:border-edge aria-pressed:border-accent aria-pressed:bg-accent-wash aria-pressed:text-accent"
          >
            {formatDay(day, locale, today())}
          </button>
        ))}
      </div>
    </div>
  );
}

interface PartyProps {
  offer: Offer;
  party: Required<Party>;
  most: number;
}

/** Number fields for the party. The chat has steppers instead, but a group that books by phone may be large. */
function PartyFields({
  offer,
  party,
  most,
  onChange,
}: PartyProps & { onChange(party: Required<Party>): void }): ReactNode {
  const t = useTranslations();
  const locale = useLocale();
  const { count, children, extras } = party;
  const adults = count - children.length;
  const isByUnit = isSoldByUnit(offer);
  const field = (label: string, value: number, min: number, max: number, set: (value: number) => void): ReactNode => (
    <Field
      key={label}
      label={label}
      type="number"
      inputMode="numeric"
      required
      min={min}
      max={max}
      ref={(input) => {
        if (input && input !== document.activeElement) input.value = String(value);
      }}
      onChange={({ target }) => target.validity.valid && set(target.valueAsNumber)}
    />
  );
  return (
    <>
      <div className="grid grid-cols-2 gap-x-3 gap-y-2 sm:grid-cols-3">
        {field(
          isByUnit ? t("book.units", { kind: offer.kind }) : t("plan.party.adults"),
          adults,
          1,
          most - children.length,
          (value) => onChange({ ...party, count: value + children.length }),
        )}
        {!isByUnit &&
          field(t("plan.party.children"), children.length, 0, most - adults, (length) =>
            onChange({
              ...party,
              count: adults + length,
              children: Array.from({ length }, (_, at) => children[at] ?? null),
            }),
          )}
      </div>
      <ChildAges
        ages={children}
        isRequired={Boolean(offer.childPrice ?? offer.infantPrice)}
        onChange={(ages) => onChange({ ...party, children: ages })}
      />
      <div className="grid grid-cols-2 gap-x-3 gap-y-2 empty:hidden sm:grid-cols-3">
        {offer.extras?.map(({ id, name, price }) =>
          field(
            `${name} ${formatMoney(price, locale)}`,
            extras.filter((one) => one === id).length,
            0,
            count,
            (length) =>
              onChange({
                ...party,
                extras: [...extras.filter((one) => one !== id), ...Array.from({ length }, () => id)],
              }),
          ),
        )}
      </div>
    </>
  );
}
