// Canceling a departure: asking first, and afterwards who was told and what is owed.
import { useLocale, useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import { PhoneLink } from "@/app/components/cards/phone-link";
import { Button } from "@/app/components/ui/button";
import { ErrorNotice } from "@/app/components/ui/error-notice";
import { LongField } from "@/app/components/ui/form";
import { useAction } from "@/app/components/ui/use-action";
import type { CanceledParty, Cancellation, DepartureQuote, Impact } from "@/lib/operator/departures/cancel";
import type { Manifest } from "@/lib/operator/departures/manifest";
import { formatMoney } from "@/lib/platform/money";
import { formatDay } from "@/lib/platform/time";
import { Badge } from "../../components/badge";
import { Loaded } from "../../components/loaded";
import { Panel } from "../../components/panel";
import { Sheet } from "../../components/sheet";
import { useFreshDesk, writeDesk } from "../../components/use-desk";
import { When } from "../../components/when";
import type { Listed } from "../../orders/order-sheet";
import { useSums } from "../facts";

export function CancelDeparture({ manifest }: { manifest: Manifest }): ReactNode {
  const t = useTranslations("desk.cancelDeparture");
  const [isAsking, setAsking] = useState(false);
  const { mayCancel, state, sold, held } = manifest;
  // A cancellation that broke off leaves some places sold or held, so the button stays until it is finished.
  const isOffered = mayCancel && (state !== "canceled" || sold + held > 0);
  return (
    <>
      {isOffered && <Button onClick={() => setAsking(true)}>{t("open")}</Button>}
      {isAsking && (
        <Sheet title={t("ask")} onClose={() => setAsking(false)}>
          <Question manifest={manifest} onDone={() => setAsking(false)} />
        </Sheet>
      )}
    </>
  );
}

function Question({ manifest: { id, title, day }, onDone }: { manifest: Manifest; onDone(): void }): ReactNode {
  const t = useTranslations("desk.cancelDeparture");
  const locale = useLocale();
  const sums = useSums();
  const path = `departures/${id}/cancel`;
  const quote = useFreshDesk<DepartureQuote>(path);
  const [reason, setReason] = useState("");
  const cancel = useAction((seen: Impact) => writeDesk(path, { reason, seen }).then(onDone));
  return (
    <Panel title={`${title} · ${formatDay(day, locale)}`}>
      <Loaded from={quote}>
        {({ impact, holds, withoutMail }) => (
          <form
            onSubmit={(event) => {
              event.preventDefault();
              cancel.run(impact);
            }}
            className="space-y-4 text-sm"
          >
            <ul aria-live="polite" className="list-disc space-y-1.5 pl-5">
              <li>{t("closes")}</li>
              <li className="font-semibold">{t("orders", { orders: impact.orders, places: impact.places })}</li>
              {holds > 0 && <li>{t("holds", { count: holds })}</li>}
              {impact.refunds.length > 0 && (
                <li className="font-semibold">{t("refunds", { sum: sums(impact.refunds) })}</li>
              )}
              {withoutMail > 0 && <li>{t("withoutMail", { count: withoutMail })}</li>}
            </ul>
            <LongField
              label={t("reason")}
              hint={t("reasonHint")}
              required
              rows={3}
              maxLength={500}
              value={reason}
              onChange={({ target }) => setReason(target.value)}
            />
            <p>{t("final")}</p>
            {cancel.error && <ErrorNotice error={cancel.error} />}
            <Button type="submit" tone="danger" aria-disabled={cancel.state === "busy"}>
              {t("yes")}
            </Button>
          </form>
        )}
      </Loaded>
    </Panel>
  );
}

/**
 * Whether staff must tell a customer themselves, because no mail reached them. A hold with no phone number is skipped:
 * that person was only looking.
 */
const needsCall = ({ mail, wasHeld, phone }: CanceledParty): boolean =>
  (mail === "none" || mail === "failed") && (!wasHeld || Boolean(phone));

interface Props {
  onOpen(order: Listed): void;
}

export function Canceled({
  cancellation: { at, reason, parties, owed },
  onOpen,
}: Props & { cancellation: Cancellation }): ReactNode {
  const t = useTranslations("desk.cancelDeparture");
  const sums = useSums();
  const unreached = parties.filter(needsCall);
  return (
    <>
      {unreached.length > 0 && (
        <Panel title={t("unreached", { count: unreached.length })} hint={t("unreachedHint")}>
          <ul className="space-y-1.5 text-sm">
            {unreached.map(({ orderId, reference, name, phone, email }) => (
              <li key={orderId} className="wrap-anywhere flex flex-wrap gap-x-4">
                <span className="font-medium">{name || reference}</span>
                {phone ? (
                  <PhoneLink phone={phone} className="" />
                ) : (
                  <span className="text-muted">{email ?? t("noContact")}</span>
                )}
              </li>
            ))}
          </ul>
        </Panel>
      )}
      <Panel
        title={owed.length > 0 ? t("owed", { sum: sums(owed) }) : t("nothingOwed")}
        hint={owed.length > 0 ? t("owedHint") : undefined}
      >
        <p className="wrap-anywhere whitespace-pre-line rounded-xl bg-wash p-3 text-sm">
          <span className="mr-2 text-muted text-xs">
            {t("canceledAt")} <When at={at} />
          </span>
          {reason}
        </p>
        <ul className="-mx-2 mt-2 divide-y text-sm">
          {parties.map((party, index) => (
            <PartyRow key={index} party={party} onOpen={onOpen} />
          ))}
        </ul>
      </Panel>
    </>
  );
}

function PartyRow({ party, onOpen }: Props & { party: CanceledParty }): ReactNode {
  const t = useTranslations("desk.cancelDeparture");
  const locale = useLocale();
  const { orderId, reference, name, places, wasHeld, mail, inThread, owed, refunded } = party;
  return (
    <li className="relative flex items-center justify-between gap-4 px-2 py-2.5 hover:bg-wash">
      <div className="wrap-anywhere min-w-0">
        <button
          type="button"
          onClick={() => onOpen({ id: orderId, reference })}
          className="mr-2 rounded font-medium text-accent after:absolute after:inset-0"
        >
          {reference}
        </button>
        {[name, t(wasHeld ? "heldPlaces" : "places", { count: places })].filter(Boolean).join(" · ")}
        <p className="mt-1 flex flex-wrap gap-1 empty:hidden">
          {mail && (
            <Badge tone={mail === "sent" ? "good" : needsCall(party) ? "caution" : "plain"}>{t(`mail.${mail}`)}</Badge>
          )}
          {inThread && <Badge tone="good">{t("inThread")}</Badge>}
        </p>
      </div>
      <p className={`whitespace-nowrap ${owed.amount > 0 ? "font-semibold" : "text-muted"}`}>
        {owed.amount > 0
          ? t("toRefund", { sum: formatMoney(owed, locale) })
          : refunded.amount > 0
            ? t("refunded", { sum: formatMoney(refunded, locale) })
            : t("noRefund")}
      </p>
    </li>
  );
}
