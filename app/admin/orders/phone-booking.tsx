// A booking that the operator takes by phone or at the counter.
import { PhoneIncoming } from "lucide-react";
import { useLocale, useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import { newUuid, today } from "@/app/components/browser";
import { Price } from "@/app/components/cards/offers/book-form";
import { fitExtras } from "@/app/components/cards/offers/booking";
import { useLineLabel } from "@/app/components/cards/offers/price-lines";
import { ChildAges } from "@/app/components/plan/party-form";
import { Button } from "@/app/components/ui/button";
import { Choice, Field, Form, type Values } from "@/app/components/ui/form";
import { useDebounced } from "@/app/components/ui/use-debounced";
import type { OnOffer, Selling } from "@/lib/operator/departures/on-offer";
import type { Locale } from "@/lib/platform/locale";
import { formatMoney, fromMajor, toMajor } from "@/lib/platform/money";
import { addDays, daysBetween, formatDay } from "@/lib/platform/time";
import type { PhoneBooking } from "@/lib/travel/booking/by-phone";
import { MAX_PHONE_COUNT } from "@/lib/travel/booking/order";
import type { Offer } from "@/lib/travel/catalogue/offer";
import { isSoldByUnit, type Party, quote } from "@/lib/travel/catalogue/quote";
import { Loaded } from "../components/loaded";
import { Panel } from "../components/panel";
import { Sheet } from "../components/sheet";
import { useDesk, writeDesk } from "../components/use-desk";
import { TYPING_MS } from "../components/use-list";
import { type Listed, OrderSheet } from "./order-sheet";
import { DetailFields, detailsIn } from "./phone-details";

/** A product, and perhaps the day. */
interface Start {
  id: string;
  date?: string;
}

export function PhoneBookingButton({ start }: { start?: Start }): ReactNode {
  const t = useTranslations("desk.phone");
  const [open, setOpen] = useState<"form" | Listed>();
  const close = (): void => setOpen(undefined);
  return (
    <>
      <Button tone={start ? "plain" : "primary"} onClick={() => setOpen("form")}>
        <PhoneIncoming />
        {t("open")}
      </Button>
      {open === "form" ? (
        <Sheet title={t("open")} onClose={close} holdsForm>
          <Steps start={start} onBooked={setOpen} />
        </Sheet>
      ) : (
        open && <OrderSheet listed={open} onClose={close} />
      )}
    </>
  );
}

function Steps({ start, onBooked }: { start?: Start; onBooked(order: Listed): void }): ReactNode {
  const [chosen, setChosen] = useState(start);
  if (!chosen) return <ProductList onChoose={(id) => setChosen({ id })} />;
  return <Booking start={chosen} onBack={() => setChosen(undefined)} onBooked={onBooked} />;
}

function ProductList({ onChoose }: { onChoose(id: string): void }): ReactNode {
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

function Booking({
  start,
  onBack,
  onBooked,
}: {
  start: Start;
  onBack(): void;
  onBooked(order: Listed): void;
}): ReactNode {
  const t = useTranslations("desk.phone");
  const locale = useLocale();
  const labelOf = useLineLabel();
  const [idempotencyKey] = useState(newUuid);
  const [asked, setAsked] = useState({ date: start.date ?? "", endDate: "" });
  const loaded = useDesk<OnOffer>(`selling/${start.id}`, asked);
  const [seat, setSeat] = useState<string>();
  const [wanted, setWanted] = useState<Required<Party>>({ count: 1, children: [], extras: [] });
  const offers = loaded.data?.offers ?? [];
  const offer = offers.find((one) => one.seat === seat) ?? offers.find(({ available }) => available !== 0) ?? offers[0];
  const party = offer ? fitExtras(offer, wanted) : wanted;
  const quoted = offer && quote(offer, party);
  // The fields outlast a day that has no offer, so that nothing typed is lost.
  const people = quoted?.lines.filter(({ extra }) => !extra).map((line) => labelOf(line, offer?.kind ?? "tour"));
  const labels =
    loaded.data && isSoldByUnit(loaded.data) ? [t("lead")] : (people ?? Array.from({ length: party.count }, () => ""));

  async function book(values: Values): Promise<void> {
    if (!offer || !quoted) throw new Error(t("notSold"));
    // What is on show is still another day's.
    if (loaded.isLoading || loaded.error) throw new Error(t("notPriced"));
    const booking: PhoneBooking = {
      offerId: offer.id,
      ...party,
      ...detailsIn(values, labels.length),
      total: quoted.total,
      paid: fromMajor(Number(values.paid), quoted.total.currency).amount,
      locale: values.locale as Locale,
      idempotencyKey,
    };
    onBooked(await (await writeDesk("orders", booking)).json());
  }

  return (
    <Loaded from={loaded}>
      {(product) => (
        <Form submit={quoted ? t("bookFor", { sum: formatMoney(quoted.total, locale) }) : t("book")} onSubmit={book}>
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
                        {[one.seatName, formatMoney(one.price, locale), t("left", { count: one.available ?? 0 })].join(
                          " · ",
                        )}
                      </option>
                    ))}
                  </Choice>
                  <PartyFields offer={offer} party={party} onChange={setWanted} />
                  <Price offer={offer} party={party} />
                </>
              ) : (
                <p role="status" className="rounded-xl bg-caution-wash p-3">
                  {t("notSold")}
                </p>
              )}
            </div>
          </Panel>
          <Panel title={t("customer")}>
            <div className="space-y-4">
              <DetailFields labels={labels} />
              <div className="grid gap-3 sm:grid-cols-2">
                <Field
                  name="paid"
                  type="number"
                  inputMode="decimal"
                  min={0}
                  step={quoted ? toMajor({ ...quoted.total, amount: 1 }) : "any"}
                  label={quoted ? `${t("paid")} (${quoted.total.currency})` : t("paid")}
                  hint={t("paidHint")}
                />
                <Choice name="locale" label={t("language")} defaultValue={locale}>
                  <option value="zh">中文</option>
                  <option value="en">English</option>
                </Choice>
              </div>
            </div>
          </Panel>
        </Form>
      )}
    </Loaded>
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
      // While it has the focus it keeps what is being typed, which may not be a day yet.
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
}

/** Typed, where the chat has steppers, since a group on the phone may be large. */
function PartyFields({ offer, party, onChange }: PartyProps & { onChange(party: Required<Party>): void }): ReactNode {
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
          MAX_PHONE_COUNT - children.length,
          (value) => onChange({ ...party, count: value + children.length }),
        )}
        {!isByUnit &&
          field(t("plan.party.children"), children.length, 0, MAX_PHONE_COUNT - adults, (length) =>
            onChange({
              ...party,
              count: adults + length,
              children: Array.from({ length }, (_, at) => children[at] ?? null),
            }),
          )}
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
      <ChildAges
        ages={children}
        isRequired={Boolean(offer.childPrice ?? offer.infantPrice)}
        onChange={(ages) => onChange({ ...party, children: ages })}
      />
    </>
  );
}
