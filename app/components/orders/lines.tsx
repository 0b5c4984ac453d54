import type { ReactNode } from "react";
import type { Order, OrderItem, OrderLine } from "@/lib/travel/booking/order";
import { type LabelledLine, PriceLines, useLineLabel } from "../cards/offers/price-lines";

export function linesOf({ items, lines }: Order, item: OrderItem): OrderLine[] {
  return lines.filter((line) => items[line.item] === item);
}

/** The name of a line's traveller. An extra belongs to the traveller of the line that it is attached to. */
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
      // A hold shows no names here, since its form may have been edited to name other people.
      who: order.status === "held" ? undefined : travellerOf(order, line),
      ended: line.status !== "canceled" ? undefined : order.status === "canceled" ? "withOrder" : "alone",
    }),
  );
  return <PriceLines lines={lines} />;
}
