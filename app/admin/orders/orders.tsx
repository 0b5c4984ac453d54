"use client";

import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import type { Page } from "@/lib/platform/listing";
import { dayOf } from "@/lib/platform/time";
import { type Order, OrderStatus, standingItems, standingTravellers } from "@/lib/travel/booking/order";
import { titleOf } from "@/lib/travel/booking/row";
import { Choice, Days, FilterBar } from "../components/filters";
import { type Column, Note, Opener, Table } from "../components/table";
import { useList } from "../components/use-list";
import { When } from "../components/when";
import { ShortBalance } from "./balance";
import { ExportOrders } from "./export-orders";
import { OrderSheet } from "./order-sheet";
import { PaymentClaims } from "./payment-claims";
import { Standing } from "./standing";

export function Orders(): ReactNode {
  const t = useTranslations("desk.orders");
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
      <FilterBar list={list} search={t("search")}>
        <ExportOrders filters={list.filters} />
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
          <Days list={list} />
        </div>
      </FilterBar>
      <Table list={list} columns={columns} empty={t("empty")} />
      {open && <OrderSheet listed={open} onClose={() => setOpen(undefined)} />}
    </>
  );
}
