import { useTranslations } from "next-intl";
import { type ReactNode, type SubmitEvent, useState } from "react";
import type { Enquiry } from "@/lib/conversation/enquiries/enquiry";
import { type Contact, contactIn } from "@/lib/identity/privacy/contacts";
import { useSender } from "../sender";
import { Button } from "../ui/button";
import { Field } from "../ui/form";
import { SkillIcon } from "../ui/skill-icon";
import { WithdrawChip } from "./enquiry-bar";
import { useEnquiry } from "./use-enquiry";

const WAYS = ["phone", "email", "wechat"] as const;

export function EnquiryCard({ shown }: { shown: Enquiry }): ReactNode {
  const t = useTranslations("enquiry");
  const enquiry = useEnquiry(shown);
  const { wanted, contact } = enquiry ?? shown;
  const given = WAYS.filter((way) => contact[way]);
  const [isEditing, setIsEditing] = useState<boolean>();
  const isOpen = enquiry && enquiry.state !== "closed";
  return (
    // biome-ignore lint/a11y/useSemanticElements: a landmark for each card would bury the page's own
    <div
      role="group"
      aria-label={t("title")}
      className="@container animate-rise overflow-clip rounded-2xl border bg-card text-sm shadow-card *:px-3.5 *:py-3 sm:*:px-4"
    >
      <div className="flex items-center gap-3">
        <SkillIcon skill="enquiry" />
        <div className="min-w-0 flex-1">
          <h3 className="font-semibold text-base leading-snug">{t("title")}</h3>
          <p className="text-muted text-xs">{t(`states.${enquiry?.state ?? "withdrawn"}`)}</p>
        </div>
        {enquiry?.state === "closed" && <WithdrawChip />}
      </div>
      {(wanted || given.length > 0) && (
        <dl className="grid grid-cols-[auto_1fr] gap-x-4 gap-y-1 border-t *:odd:text-muted *:even:wrap-anywhere *:even:whitespace-pre-wrap">
          {wanted && <Fact name={t("wanted")} value={wanted} />}
          {given.map((way) => (
            <Fact key={way} name={t(`ways.${way}`)} value={contact[way]} />
          ))}
        </dl>
      )}
      {isOpen && (
        <div className="border-t bg-wash/60">
          {(isEditing ?? (given.length === 0 && enquiry.state === "waiting")) ? (
            <ContactForm contact={contact} />
          ) : (
            <button
              type="button"
              onClick={() => setIsEditing(true)}
              className="rounded font-medium text-accent hover:underline"
            >
              {t(given.length > 0 ? "change" : "add")}
            </button>
          )}
        </div>
      )}
    </div>
  );
}

function Fact({ name, value }: { name: string; value?: string }): ReactNode {
  return (
    <>
      <dt>{name}</dt>
      <dd>{value}</dd>
    </>
  );
}

/** Takes the customer's contact details and sends them as a message, so that the chat shows what staff were told. */
function ContactForm({ contact }: { contact: Contact }): ReactNode {
  const t = useTranslations("enquiry");
  const { send, busy } = useSender();

  function submit(event: SubmitEvent<HTMLFormElement>): void {
    event.preventDefault();
    const filled = [...event.currentTarget.querySelectorAll("input")].filter(({ value }) => value.trim());
    const said = filled.map((input) => {
      const way = input.name as keyof Contact;
      const words = t("labelled", { name: t(`ways.${way}`), value: input.value.trim() });
      input.setCustomValidity(contactIn(words)[way] ? "" : t(`invalid.${way}`));
      return words;
    });
    if (filled.length === 0) event.currentTarget.querySelector("input")?.setCustomValidity(t("invalid.none"));
    const text = said.join("\n");
    if (event.currentTarget.reportValidity()) send({ text, request: { skill: "enquiry", args: { contact: text } } });
  }

  return (
    <form
      onSubmit={submit}
      onInput={({ currentTarget }) => {
        for (const input of currentTarget.querySelectorAll("input")) input.setCustomValidity("");
      }}
      className="grid items-start gap-x-3 gap-y-1.5 @xl:grid-cols-3"
    >
      <Field
        name="phone"
        type="tel"
        autoComplete="tel"
        maxLength={30}
        label={t("ways.phone")}
        defaultValue={contact.phone}
      />
      <Field
        name="email"
        type="email"
        autoComplete="email"
        maxLength={200}
        label={t("ways.email")}
        defaultValue={contact.email}
      />
      <Field
        name="wechat"
        autoCapitalize="none"
        maxLength={30}
        label={t("ways.wechat")}
        defaultValue={contact.wechat}
      />
      <div className="col-span-full mt-1.5 flex items-center gap-3">
        <Button type="submit" tone="primary" disabled={busy}>
          {t("save")}
        </Button>
        <p className="text-muted text-xs">{t("anyOne")}</p>
      </div>
    </form>
  );
}
