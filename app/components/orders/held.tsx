import { Check } from "lucide-react";
import { useLocale, useTranslations } from "next-intl";
import type { KeyboardEvent, ReactNode, SubmitEvent } from "react";
import type { Order } from "@/lib/travel/booking/order";
import { useLineLabel } from "../cards/offers/price-lines";
import { Button } from "../ui/button";
import { ErrorNotice } from "../ui/error-notice";
import { Tickbox } from "../ui/form";
import { useAction } from "../ui/use-action";
import { ContactFields } from "./contact-fields";
import { type HoldEdits, setEdits, useEdits } from "./hold-edits";
import { Warning } from "./item-row";
import { postToOrder, refreshTravellers, useTravellers } from "./orders";
import { SignInPrompt } from "./sign-in-prompt";
import { firstSlots, isTyped, knownPeople, toInput } from "./slots";
import { TravellerFields } from "./traveller-fields";

/** What a hold asks for, and the button that confirms it. */
export function Held({ order, onDone }: { order: Order; onDone: () => void }): ReactNode {
  const t = useTranslations("order");
  const locale = useLocale();
  const labelOf = useLineLabel();
  const { run, state, error } = useAction((work: () => Promise<void>) => work());
  const saved = useTravellers().data?.travellers ?? [];
  const { id, needs, replaces } = order;
  const form = useEdits(id) ?? { slots: firstSlots(order), contact: order.contact, saveTravellers: false };
  const { slots, contact, saveTravellers } = form;
  const edit = (change: Partial<HoldEdits>): void => setEdits(id, { ...form, ...change });
  const known = knownPeople(order, saved);

  function legendOf(index: number): string {
    const kind = order.items[0]?.offer.kind ?? "train";
    const title = slots.length > 1 ? t("form.traveller", { number: index + 1 }) : t("form.only", { kind });
    const isMixed = order.lines.some(({ age, category }) => age !== undefined || category === "child");
    const line = order.lines.find(({ travellerIndex }) => travellerIndex === index);
    return isMixed && line ? `${title} · ${labelOf(line, kind)}` : title;
  }

  function confirm(event: SubmitEvent): void {
    event.preventDefault();
    run(async () => {
      await postToOrder(id, locale, "confirm", { travellers: slots.map(toInput), contact, saveTravellers });
      onDone();
      if (saveTravellers) await refreshTravellers();
    });
  }

  const release = (
    <Button
      aria-disabled={state === "busy"}
      onClick={() => run(() => postToOrder(id, locale, "cancel", { onlyIfHeld: true }).then(onDone))}
    >
      {t(replaces ? "keepOld" : "release")}
    </Button>
  );
  const notice = error && <ErrorNotice error={error} />;
  if (needs.account) {
    return (
      <>
        {notice}
        <SignInPrompt>{release}</SignInPrompt>
      </>
    );
  }

  return (
    <form data-hold={id} onSubmit={confirm} onKeyDown={keepEnterFromConfirming} className="space-y-3.5 print:hidden">
      {slots.map((slot, index) => (
        <TravellerFields
          key={index}
          legend={legendOf(index)}
          needsDocument={index < needs.documents}
          choices={known.filter((person) => slots.every((other) => other === slot || other.id !== person.id))}
          slot={slot}
          onChange={(next) => edit({ slots: slots.with(index, next) })}
        />
      ))}
      {slots.some(isTyped) && (
        <Tickbox
          label={t("form.save")}
          checked={saveTravellers}
          onChange={({ target }) => edit({ saveTravellers: target.checked })}
        />
      )}
      {!order.isSample && (
        <ContactFields isRequired={needs.contact} contact={contact} onChange={(next) => edit({ contact: next })} />
      )}
      {replaces?.warnings?.map((warning) => (
        <Warning key={warning} text={warning} />
      ))}
      {notice}
      <div className="flex flex-wrap items-center gap-2">
        <Button type="submit" tone="primary" aria-disabled={state === "busy"}>
          <Check />
          {t(replaces ? "confirmChange" : "confirm")}
        </Button>
        {release}
        <p className="@lg:ml-2 grow basis-56 text-muted text-xs">
          {t(replaces ? "changeHint" : order.isSample ? "payment.sample" : "confirmHint")}
        </p>
      </div>
    </form>
  );
}

/** People press Enter in a field out of habit, so it must not confirm a booking. */
function keepEnterFromConfirming(event: KeyboardEvent): void {
  if (event.key === "Enter" && event.target instanceof HTMLInputElement) event.preventDefault();
}
