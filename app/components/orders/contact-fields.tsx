import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Contact } from "@/lib/travel/booking/order";
import { Field } from "../ui/form";
import { validity } from "./validity";

interface Props {
  /** Whether a phone number or an email address must be given. Either will do. */
  isRequired: boolean;
  contact: Contact;
  onChange: (contact: Contact) => void;
}

export function ContactFields({ isRequired, contact, onChange }: Props): ReactNode {
  const t = useTranslations("order.form");
  const { phone = "", email = "" } = contact;
  const lack = isRequired && !(phone + email).trim() ? t("noContact") : "";
  return (
    <fieldset className="grid @md:grid-cols-2 gap-x-3 gap-y-1">
      <legend className="mb-1.5">
        <span className="mr-2 font-semibold text-accent">{t("contact")}</span>
        <span className="text-muted text-xs">{t(isRequired ? "contactRequired" : "contactOptional")}</span>
      </legend>
      <Field
        label={t("phone")}
        type="tel"
        autoComplete="tel"
        ref={validity(Contact.safeParse({ phone }).success ? lack : t("badPhone"))}
        value={phone}
        onChange={({ target }) => onChange({ ...contact, phone: target.value })}
      />
      <Field
        label={t("email")}
        type="email"
        autoComplete="email"
        ref={validity(Contact.safeParse({ email }).success ? "" : t("badEmail"))}
        value={email}
        onChange={({ target }) => onChange({ ...contact, email: target.value })}
      />
    </fieldset>
  );
}
