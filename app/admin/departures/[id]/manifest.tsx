"use client";

import { ChevronLeft, Eye, EyeOff, Printer } from "lucide-react";
import Link from "next/link";
import { useParams } from "next/navigation";
import { useLocale, useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import { sendJson } from "@/app/components/api";
import { useLineLabel } from "@/app/components/cards/offers/price-lines";
import { PhoneLink } from "@/app/components/cards/phone-link";
import { LONG_AGO } from "@/app/components/orders/when";
import { Button } from "@/app/components/ui/button";
import { ErrorNotice } from "@/app/components/ui/error-notice";
import { useAction } from "@/app/components/ui/use-action";
import type { Manifest, Party } from "@/lib/operator/departures/manifest";
import { formatMoney } from "@/lib/platform/money";
import { formatDay } from "@/lib/platform/time";
import { ExportCsv } from "../../components/export-csv";
import { Loaded } from "../../components/loaded";
import { useDesk } from "../../components/use-desk";
import { type Listed, OrderSheet } from "../../orders/order-sheet";
import { PhoneBookingButton } from "../../orders/phone-booking";
import { Badges, Figures, useSums } from "../facts";
import { CancelDeparture, Canceled } from "./cancellation";

/** How often the manifest is reloaded while a cancellation's mail is being sent. */
const MAIL_REFRESH_MS = 2000;

const refreshIn = (manifest?: Manifest): number =>
  manifest?.cancellation?.parties.some(({ mail }) => mail === "waiting") ? MAIL_REFRESH_MS : 0;

export function ManifestPage(): ReactNode {
  const { id } = useParams<{ id: string }>();
  const loaded = useDesk<Manifest>(
    `departures/${id}`,
    {},
    {
      keepPreviousData: false,
      refreshInterval: refreshIn,
    },
  );
  const [open, setOpen] = useState<Listed>();
  return (
    <>
      <Loaded from={loaded}>{(manifest) => <Sheet manifest={manifest} onOpen={setOpen} />}</Loaded>
      {open && <OrderSheet listed={open} onClose={() => setOpen(undefined)} />}
    </>
  );
}

interface Props {
  manifest: Manifest;
  onOpen(order: Listed): void;
}

function Sheet({ manifest, onOpen }: Props): ReactNode {
  const t = useTranslations("desk");
  const locale = useLocale();
  const { id, productId, day, code, title, kind, startsAt, meeting, state, parties, held, cancellation } = manifest;
  // Revealed document numbers are dropped as soon as the list changes, so that none can stand beside the wrong person.
  const listed = JSON.stringify(parties);
  const [revealed, setRevealed] = useState<{ of: string; parties: Party[] }>();
  const inClear = revealed?.of === listed ? revealed.parties : undefined;
  const reveal = useAction(async () => {
    const fresh: Manifest = await (await sendJson(`/api/admin/departures/${id}/reveal`, {})).json();
    setRevealed({ of: listed, parties: fresh.parties });
  });
  return (
    <>
      <Link
        href={`/admin/departures?from=${day}`}
        prefetch={false}
        className="flex w-fit items-center gap-1 rounded text-muted text-sm hover:text-ink print:hidden"
      >
        <ChevronLeft />
        {t("manifest.back")}
      </Link>
      <section
        aria-labelledby="departure"
        className="space-y-4 rounded-2xl border bg-card p-4 shadow-card sm:p-5 print:rounded-none print:border-0 print:p-0 print:shadow-none"
      >
        <div className="flex flex-wrap items-start gap-x-6 gap-y-3">
          <div className="wrap-anywhere min-w-0 grow basis-56 space-y-1">
            <h2 id="departure" className="font-semibold text-lg">
              {title}
            </h2>
            <p className="text-sm">
              {[
                formatDay(day, locale, LONG_AGO),
                t("departures.starts", { kind }),
                startsAt,
                code !== title.toUpperCase() && code,
              ]
                .filter(Boolean)
                .join(" · ")}
            </p>
            {meeting && <p className="text-muted text-sm">{t("manifest.meeting", { meeting })}</p>}
            <p className="flex flex-wrap gap-1.5 empty:hidden">
              <Badges departure={manifest} />
            </p>
          </div>
          <Figures departure={manifest} />
        </div>
        <div className="flex flex-wrap gap-2 empty:hidden print:hidden">
          {parties.length > 0 && (
            <>
              <Button tone="primary" onClick={() => window.print()}>
                <Printer />
                {t("manifest.print")}
              </Button>
              <ExportCsv
                path={`departures/${id}/export`}
                fileName={`${code}-${day}.csv`}
                about={t("manifest.exportAbout")}
                documentsHint={t("manifest.documentsHint")}
              />
            </>
          )}
          {manifest.hasDocuments && (
            <Button title={t("orders.revealHint")} onClick={() => (inClear ? setRevealed(undefined) : reveal.run())}>
              {inClear ? <EyeOff /> : <Eye />}
              {t(inClear ? "manifest.hide" : "orders.reveal")}
            </Button>
          )}
          {state === "open" && <PhoneBookingButton start={{ id: productId, date: day }} />}
          <CancelDeparture manifest={manifest} />
        </div>
        {reveal.error && <ErrorNotice error={reveal.error} />}
        {parties.length > 0 ? (
          <People
            manifest={{ ...manifest, parties: inClear ?? parties }}
            showsDocuments={Boolean(inClear)}
            onOpen={onOpen}
          />
        ) : (
          state !== "canceled" && (
            <p className="border-t pt-6 pb-2 text-center text-muted text-sm">{t("manifest.empty")}</p>
          )
        )}
        {held > 0 && <p className="text-muted text-xs">{t("manifest.held", { count: held })}</p>}
      </section>
      {cancellation && <Canceled cancellation={cancellation} onOpen={onOpen} />}
    </>
  );
}

const CELL = "px-2 py-2 text-left align-top first:pl-0 last:pr-0 print:py-1.5";
/** On a phone an order is a block, with its contact and balance over its people. Paper always gets the table. */
const NARROW = {
  head: "not-print:max-md:hidden",
  party: "not-print:max-md:block not-print:max-md:py-2",
  row: "not-print:max-md:flex not-print:max-md:flex-wrap not-print:max-md:*:py-0.5 not-print:max-md:*:empty:hidden",
  contact: "not-print:max-md:-order-2 not-print:max-md:mb-1 not-print:max-md:basis-3/5 not-print:max-md:pl-0",
  due: "not-print:max-md:-order-1 not-print:max-md:basis-2/5",
};

function People({ manifest, showsDocuments, onOpen }: Props & { showsDocuments: boolean }): ReactNode {
  const t = useTranslations("desk.manifest");
  const locale = useLocale();
  const labelOf = useLineLabel();
  const sums = useSums();
  const { kind, parties, due } = manifest;
  const everyone = parties.flatMap(({ places }) => places);
  const labels = everyone.map(({ category }) => labelOf({ category, price: { amount: 0, currency: "" } }, kind));
  const tally = (names: string[]): string[] =>
    [...new Set(names)].map((name) => `${name} ${names.filter((one) => one === name).length}`);
  const heads = [
    "number",
    "name",
    "category",
    ...(showsDocuments ? (["document"] as const) : []),
    "extras",
    "contact",
    "due",
  ] as const;
  return (
    <div>
      <table aria-label={t("list")} className="w-full text-sm print:text-xs">
        <thead className={`text-muted text-xs ${NARROW.head}`}>
          <tr>
            {heads.map((head) => (
              <th key={head} className={`whitespace-nowrap font-medium last:text-right ${CELL}`}>
                {t(`heads.${head}`)}
              </th>
            ))}
          </tr>
        </thead>
        {parties.map((party) => (
          <tbody key={party.orderId} className={`break-inside-avoid border-t ${NARROW.party}`}>
            {party.places.map((place, at) => (
              <tr key={at} className={NARROW.row}>
                <td className={`w-8 text-muted tabular-nums ${CELL}`}>{everyone.indexOf(place) + 1}</td>
                <td className={`wrap-anywhere ${place.name ? "font-medium" : "text-muted"} ${CELL}`}>
                  {place.name || t("unnamed")}
                </td>
                <td className={CELL}>
                  {[
                    labelOf({ ...place, name: undefined, price: party.due }, kind),
                    place.fare,
                    place.until && t("until", { day: formatDay(place.until, locale) }),
                  ]
                    .filter(Boolean)
                    .join(" · ")}
                </td>
                {showsDocuments && <td className={`font-mono ${CELL}`}>{place.document}</td>}
                <td className={CELL}>{place.extras.join(" · ")}</td>
                {at === 0 && <OfTheOrder party={party} onOpen={onOpen} />}
              </tr>
            ))}
          </tbody>
        ))}
      </table>
      <p className="flex flex-wrap justify-between gap-x-6 gap-y-1 border-t pt-3 font-medium text-sm">
        <span>{[...tally(labels), ...tally(everyone.flatMap(({ extras }) => extras))].join(" · ")}</span>
        <span>{t("total", { sum: sums(due) })}</span>
      </p>
    </div>
  );
}

/** An order's contact and balance, in cells that span all its travellers' rows so that the balance is counted once. */
function OfTheOrder({ party, onOpen }: { party: Party } & Pick<Props, "onOpen">): ReactNode {
  const t = useTranslations("desk.manifest");
  const locale = useLocale();
  const { orderId, reference, places, phone, email, note, due, hasOtherItems } = party;
  const sum = formatMoney({ ...due, amount: Math.abs(due.amount) }, locale);
  return (
    <>
      <td rowSpan={places.length} className={`wrap-anywhere md:max-w-72 ${NARROW.contact} ${CELL}`}>
        <button
          type="button"
          onClick={() => onOpen({ id: orderId, reference })}
          className="mr-3 rounded font-medium text-accent hover:underline print:text-ink"
        >
          {reference}
        </button>
        <PhoneLink phone={phone} className="print:text-ink" />
        {email && <p className="text-muted text-xs">{email}</p>}
        {note && <p className="mt-0.5 whitespace-pre-line text-xs">{t("note", { note })}</p>}
      </td>
      <td rowSpan={places.length} className={`text-right! ${NARROW.due} ${CELL}`}>
        <span className={`whitespace-nowrap ${due.amount > 0 ? "font-semibold" : "text-muted"}`}>
          {due.amount === 0 ? t("settled") : t(due.amount > 0 ? "due" : "toRefund", { sum })}
        </span>
        {hasOtherItems && due.amount !== 0 && <p className="text-muted text-xs">{t("otherItems")}</p>}
      </td>
    </>
  );
}
