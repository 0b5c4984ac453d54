import { useLocale, useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Amount } from "@/app/components/orders/totals";
import { Field, Form, type Values } from "@/app/components/ui/form";
import { formatMoney } from "@/lib/platform/money";
import type { Order } from "@/lib/travel/booking/order";
import type { IssueQuote } from "@/lib/travel/booking/supply";
import { useAsk } from "../components/ask";
import { writeDesk } from "../components/use-desk";

const PAIRS = "grid grid-cols-2 gap-3";

/**
 * Asks for what an airline needs and an order does not hold, such as dates of birth. It goes to the supplier, and is
 * not stored.
 */
export function IssueForm({ order, quote }: { order: Order; quote: IssueQuote }): ReactNode {
  const t = useTranslations("desk.supplier");
  const locale = useLocale();
  const people = order.travellers.slice(0, order.items[0]?.count);

  const ask = useAsk();

  async function issue(values: Values): Promise<void> {
    const title = t("issueTitle", { price: formatMoney(quote.price, locale) });
    if (!(await ask({ title, body: t("issueBody"), yes: t("issueYes") }))) return;
    const passengers = people.map(({ id }) => {
      const read = (name: string): string | undefined => values[`${id}.${name}`];
      const passport = quote.needsPassports ? { country: read("country"), expiresOn: read("expiresOn") } : undefined;
      return {
        givenName: read("givenName"),
        familyName: read("familyName"),
        bornOn: read("bornOn"),
        gender: read("gender"),
        passport,
      };
    });
    await writeDesk(`orders/${order.id}/issue`, {
      passengers,
      email: values.email,
      phone: values.phone,
      acceptedPrice: quote.price,
    });
  }

  return (
    <Form submit={t("issue", { price: formatMoney(quote.price, locale) })} onSubmit={issue}>
      <dl aria-live="polite" className="space-y-1">
        <Amount label={t("price")} money={quote.price} isMain />
        <Amount label={t("total")} money={order.total} />
      </dl>
      {quote.isTest && <p className="font-medium text-caution">{t("test")}</p>}
      {people.map(({ id, name }) => (
        <fieldset key={id} className="min-w-0 border-t pt-3">
          <legend className="pr-2 font-semibold">{name}</legend>
          <div className={PAIRS}>
            <Field name={`${id}.givenName`} label={t("givenName")} hint={t("latin")} autoComplete="off" required />
            <Field name={`${id}.familyName`} label={t("familyName")} autoComplete="off" required />
            <Field name={`${id}.bornOn`} label={t("bornOn")} type="date" required />
            <label className="grid content-start gap-1.5 font-medium">
              {t("gender")}
              <select name={`${id}.gender`} className="field font-normal" defaultValue="" required>
                <option value="" disabled />
                <option value="f">{t("female")}</option>
                <option value="m">{t("male")}</option>
              </select>
            </label>
            {quote.needsPassports && (
              <>
                <Field name={`${id}.country`} label={t("country")} placeholder="CN" pattern="[A-Za-z]{2}" required />
                <Field name={`${id}.expiresOn`} label={t("expiresOn")} type="date" required />
              </>
            )}
          </div>
        </fieldset>
      ))}
      <div className={`${PAIRS} border-t pt-3`}>
        <Field name="email" label={t("email")} type="email" defaultValue={order.contact.email} required />
        <Field
          name="phone"
          label={t("phone")}
          hint={t("phoneHint")}
          type="tel"
          defaultValue={order.contact.phone}
          required
        />
      </div>
    </Form>
  );
}
