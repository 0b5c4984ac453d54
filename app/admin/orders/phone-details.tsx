// Who goes on a booking that was taken by phone, and how to reach them.
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { useLineLabel } from "@/app/components/cards/offers/price-lines";
import { Field, Form, LongField, type Values } from "@/app/components/ui/form";
import type { DeskOrder } from "@/lib/operator/desk/orders";
import type { PhoneDetails } from "@/lib/travel/booking/by-phone";
import { writeDesk } from "../components/use-desk";

type Known = Partial<Pick<DeskOrder, "travellers" | "contact" | "note">>;

/** Reads the form's details. A document number that was left as shown, masked, keeps its stored value. */
export function detailsIn(values: Values, count: number, { travellers = [] }: Known = {}): PhoneDetails {
  return {
    travellers: Array.from({ length: count }, (_, at) => {
      const [name = "", document] = [values[`name${at}`], values[`document${at}`]];
      return document && document === travellers[at]?.document ? { name, keepsDocument: true } : { name, document };
    }),
    contact: { phone: values.phone, email: values.email },
    note: values.note,
  };
}

/** `labels` says who each place is for. */
export function DetailFields({ labels, known = {} }: { labels: string[]; known?: Known }): ReactNode {
  const t = useTranslations("desk.phone");
  const { travellers = [], contact, note } = known;
  return (
    <>
      <div className="grid gap-3 sm:grid-cols-2">
        <Field
          name="phone"
          type="tel"
          label={t("phone")}
          hint={t("phoneHint")}
          autoComplete="off"
          defaultValue={contact?.phone}
        />
        <Field
          name="email"
          type="email"
          label={t("email")}
          hint={t("emailHint")}
          autoComplete="off"
          defaultValue={contact?.email}
        />
      </div>
      <fieldset className="min-w-0 space-y-2">
        <legend className="font-medium text-sm">{t("travellers")}</legend>
        <p className="text-muted text-xs">{t("travellersHint")}</p>
        {labels.map((label, at) => (
          <div key={at} className="grid grid-cols-2 items-center gap-x-2 gap-y-1 text-sm sm:grid-cols-[8rem_1fr_1fr]">
            <span className="text-muted text-xs max-sm:col-span-2">
              {at + 1}. {label}
            </span>
            <input
              name={`name${at}`}
              aria-label={t("nameOf", { number: at + 1 })}
              placeholder={t("name")}
              required={at === 0}
              maxLength={100}
              autoComplete="off"
              defaultValue={travellers[at]?.name}
              className="field"
            />
            <input
              name={`document${at}`}
              aria-label={t("documentOf", { number: at + 1 })}
              placeholder={t("document")}
              autoComplete="off"
              spellCheck={false}
              defaultValue={travellers[at]?.document}
              className="field"
            />
          </div>
        ))}
      </fieldset>
      <LongField name="note" label={t("note")} hint={t("noteHint")} rows={2} maxLength={500} defaultValue={note} />
    </>
  );
}

export function EditDetails({ order, onDone }: { order: DeskOrder; onDone(): void }): ReactNode {
  const t = useTranslations("desk");
  const labelOf = useLineLabel();
  const { id, lines, items, needs, travellers } = order;
  const labels = Array.from({ length: Math.max(needs.travellers, travellers.length) }, (_, at) => {
    const line = lines.find(({ travellerIndex }) => travellerIndex === at);
    if (line?.status === "canceled") return t("orders.states.canceled");
    return line && items[0] ? labelOf(line, items[0].offer.kind) : t("phone.lead");
  });
  return (
    <Form
      submit={t("common.save")}
      onSubmit={(values) => writeDesk(`orders/${id}`, detailsIn(values, labels.length, order), "PATCH").then(onDone)}
    >
      <DetailFields labels={labels} known={order} />
    </Form>
  );
}
