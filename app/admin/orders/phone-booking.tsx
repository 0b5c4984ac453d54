// A booking that the operator takes by phone or at the counter.
import { PhoneIncoming } from "lucide-react";
import { useLocale, useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import { newUuid } from "@/app/components/browser";
import { useLineLabel } from "@/app/components/cards/offers/price-lines";
import { Button } from "@/app/components/ui/button";
import { Choice, Field, Form, type Values } from "@/app/components/ui/form";
import type { Locale } from "@/lib/platform/locale";
import { formatMoney, fromMajor, toMajor } from "@/lib/platform/money";
import type { PhoneBooking } from "@/lib/travel/booking/by-phone";
import { MAX_PHONE_COUNT } from "@/lib/travel/booking/order";
import { isSoldByUnit } from "@/lib/travel/catalogue/quote";
import { Loaded } from "../components/loaded";
import { OfferPanel, ProductList, type Start, useOfferChoice } from "../components/offer-choice";
import { Panel } from "../components/panel";
import { Sheet } from "../components/sheet";
import { writeDesk } from "../components/use-desk";
import { type Listed, OrderSheet } from "./order-sheet";
import { DetailFields, detailsIn } from "./phone-details";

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
  const choice = useOfferChoice(start);
  const { loaded, offer, party, quoted } = choice;
  // The travellers' fields stay when the chosen day has no offer, so that nothing typed is lost.
  const people = quoted?.lines.filter(({ extra }) => !extra).map((line) => labelOf(line, offer?.kind ?? "tour"));
  const labels =
    loaded.data && isSoldByUnit(loaded.data) ? [t("lead")] : (people ?? Array.from({ length: party.count }, () => ""));

  async function book(values: Values): Promise<void> {
    const { offer, quoted } = choice.settled();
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
          <OfferPanel product={product} choice={choice} most={MAX_PHONE_COUNT} onBack={onBack} />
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
