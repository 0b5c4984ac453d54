import { useLocale, useTranslations } from "next-intl";
import type { ComponentProps, ReactNode } from "react";
import { formatMoney } from "@/lib/platform/money";
import type { Order, OrderItem, OrderLine } from "@/lib/travel/booking/order";
import { titleOf } from "@/lib/travel/booking/row";
import { dayRange } from "../cards/offers/heading";
import { useLineLabel } from "../cards/offers/price-lines";
import { linesOf, travellerOf } from "./lines";

interface Props {
  order: Order;
  items: OrderItem[];
  /** The ids of lines. */
  chosen: string[];
  onChange: (chosen: string[]) => void;
}

/** A box for each live line and, in an order of several items, for each item. An extra goes with its place. */
export function LinePicker({ order, items, chosen, onChange }: Props): ReactNode {
  const t = useTranslations("order.cancel");
  const locale = useLocale();
  const labelOf = useLineLabel();
  const followsPlace = ({ on }: OrderLine): boolean => on !== undefined && chosen.includes(on);
  const goes = (line: OrderLine): boolean => chosen.includes(line.id) || followsPlace(line);

  function set(lines: OrderLine[], isChosen: boolean): void {
    const ids = lines.map(({ id }) => id);
    onChange([...chosen.filter((id) => !ids.includes(id)), ...(isChosen ? ids : [])]);
  }

  return items.map((item) => {
    const { offer } = item;
    const lines = linesOf(order, item).filter(({ status }) => status !== "canceled");
    const rooms = lines.filter(({ category }) => category === "unit").map(({ id }) => id);
    return (
      <fieldset key={offer.id} className="min-w-0">
        <legend className="font-medium">
          {titleOf(offer)} <span className="ml-1 inline-block font-normal text-muted">{dayRange(offer, locale)}</span>
        </legend>
        {order.items.length > 1 && lines.length > 1 && (
          <Box checked={lines.every(goes)} onChange={({ target }) => set(lines, target.checked)}>
            {t("wholeItem")}
          </Box>
        )}
        {lines.map((line) => (
          <Box
            key={line.id}
            checked={goes(line)}
            disabled={followsPlace(line)}
            onChange={({ target }) => set([line], target.checked)}
          >
            <span className="min-w-0 flex-1">
              {labelOf(line, offer.kind)}{" "}
              <span className="ml-1 text-muted">
                {rooms.length > 1 ? `#${rooms.indexOf(line.on ?? line.id) + 1}` : travellerOf(order, line)}
              </span>
            </span>{" "}
            {formatMoney(line.price, locale)}
          </Box>
        ))}
      </fieldset>
    );
  });
}

function Box({ children, ...input }: ComponentProps<"input">): ReactNode {
  return (
    <label className="flex min-h-9 cursor-pointer items-center gap-2.5">
      <input type="checkbox" className="size-4 shrink-0 accent-accent" {...input} />
      {children}
    </label>
  );
}
