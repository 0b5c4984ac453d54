import type { ReactNode } from "react";
import type { Order, OrderItem, OrderLine } from "@/lib/travel/booking/order";
import { type LabelledLine, PriceLines, useLineLabel } from "../cards/offers/price-lines";

export function linesOf({ items, lines }: Order, item: OrderItem): OrderLine[] {
  return lines.filter((line) => items[line.item] === item);
}

/** An extra is for whoever has the line that it hangs on. */
export function travellerOf({ lines, travellers }: Order, line: OrderLine): string | undefined {
  const { traveller } = lines.find(({ id }) => id === line.on) ?? line;
  return travellers.find(({ id }) => id === traveller)?.name;
}

export function OrderLines({ order, item }: { order: Order; item: OrderItem }): ReactNode {
  const labelOf = useLineLabel();
  const lines = linesOf(order, item).map(
    (line): LabelledLine => ({
      label: labelOf(line, item.offer.kind),
      price: line.price,
      // A hold's form may name other people than the server has.
      who: order.status === "held" ? undefined : travellerOf(order, line),
      ended: line.status !== "canceled" ? undefined : order.status === "canceled" ? "withOrder" : "alone",
    }),
  );
  return <PriceLines lines={lines} />;
}
