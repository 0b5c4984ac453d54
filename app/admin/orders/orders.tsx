"use client";

import { useLocale, useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import { browserZone, today } from "@/app/components/browser";
import type { Page } from "@/lib/platform/listing";
import { dayOf } from "@/lib/platform/time";
import { type Order, OrderStatus, standingItems, standingTravellers } from "@/lib/travel/booking/order";
import { titleOf } from "@/lib/travel/booking/row";
import { ExportCsv } from "../components/export-csv";
import { Choice, Days, FilterBar } from "../components/filters";
import { type Column, Note, Opener, Table } from "../components/table";
import { UnsentMail } from "../components/unsent-mail";
import { useList } from "../components/use-list";
import { When } from "../components/when";
import { ShortBalance } from "./balance";
import { OrderSheet } from "./order-sheet";
import { PaymentClaims } from "./payment-claims";
import { PhoneBookingButton } from "./phone-booking";
import { Standing } from "./standing";

export function Orders(): ReactNode {
  const t = useTranslations("desk.orders");
  const locale = useLocale();
  const list = useList<Page<Order>>("orders");
  const [open, setOpen] = useState<Order>();
  const columns: Column<Order>[] = [
    {
      name: t("order"),
      cell: (order) => (
        <div className="whitespace-nowrap">
          <Opener onClick={() => setOpen(order)}>{order.reference}</Opener>
          <Note>
            <When at={order.createdAt} />
          </Note>
        </div>
      ),
    },
    {
      name: t("items"),
      minor: true,
      cell: (order) => (
        <>
          {standingItems(order)
            .map(({ offer, count }) => `${titleOf(offer)} ×${count}`)
            .join(" · ")}
          <Note>{[...new Set(standingItems(order).map(({ offer }) => dayOf(offer.start)))].join(" · ")}</Note>
        </>
      ),
    },
    {
      name: t("travellers"),
      minor: true,
      cell: (order) => (
        <>
          {standingTravellers(order)
            .map(({ name }) => name)
            .join(", ")}
          <Note>{order.contact.phone ?? order.contact.email}</Note>
        </>
      ),
    },
    { name: t("money.charged"), right: true, cell: (order) => <ShortBalance order={order} /> },
    { name: t("status"), right: true, cell: (order) => <Standing order={order} /> },
  ];
  return (
    <>
      <PaymentClaims />
      <UnsentMail />
      <FilterBar list={list} search={t("search")}>
        <ExportCsv
          path="orders/export"
          request={{ ...list.filters, locale, timeZone: browserZone() }}
          fileName={`orders-${today()}.csv`}
          about={t("export.about")}
          documentsHint={t("export.documentsHint")}
        />
        <PhoneBookingButton />
        <div className="flex min-w-0 basis-full flex-wrap gap-x-4 gap-y-2">
          <input
            type="text"
            aria-label={t("product")}
            placeholder={t("product")}
            maxLength={100}
            value={list.filters.product ?? ""}
            onChange={({ target }) => list.set("product", target.value)}
            className="h-8 min-w-0 grow basis-40 rounded-lg border bg-card px-2 text-base hover:border-edge sm:text-xs"
          />
          <Days list={list} names={["travelFrom", "travelTo"]} label={t("travelDays")} />
          <Days list={list} label={t("madeDays")} />
        </div>
        <div className="flex basis-full flex-wrap gap-2">
          <Choice
            list={list}
            name="status"
            label={t("status")}
            values={OrderStatus.options}
            labelOf={(status) => t(`states.${status}`)}
          />
          <Choice
            list={list}
            name="payment"
            label={t("payment")}
            values={["paid", "unpaid", "due", "refund_owed"]}
            labelOf={(payment) => t(`states.${payment}`)}
          />
          <Choice
            list={list}
            name="source"
            label={t("source")}
            values={["real", "sample"]}
            labelOf={(source) => t(`states.${source}`)}
          />
        </div>
      </FilterBar>
      <Table list={list} columns={columns} empty={t("empty")} />
      {open && <OrderSheet listed={open} onClose={() => setOpen(undefined)} />}
    </>
  );
}
