import { Plus } from "lucide-react";
import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import { addDays, dayOf, daysBetween } from "@/lib/platform/time";
import type { Order, OrderItem } from "@/lib/travel/booking/order";
import { titleOf } from "@/lib/travel/booking/row";
import { parseOfferId } from "@/lib/travel/catalogue/offer-id";
import { today } from "../browser";
import { Button } from "../ui/button";
import { DayField } from "../ui/day-field";
import { Segmented } from "../ui/segmented";
import { ChangeOptions } from "./change-options";
import { serverNow } from "./orders";

interface Props {
  order: Order;
  /** The items that can be changed: those that have not begun, and stays that have not ended. */
  items: OrderItem[];
  onHeld: (hold: Order) => void;
}

export function ChangePanel({ order, items, onHeld }: Props): ReactNode {
  const t = useTranslations("order.change");
  const [chosenId, setChosenId] = useState<string>();
  const item = items.find(({ offer }) => offer.id === chosenId) ?? items[0];
  if (!item) return null;
  return (
    <>
      {order.items.length > 1 && (
        <select
          aria-label={t("item")}
          value={item.offer.id}
          onChange={({ target }) => setChosenId(target.value)}
          className="field"
        >
          {items.map(({ offer }) => (
            <option key={offer.id} value={offer.id}>
              {dayOf(offer.start)} {titleOf(offer)}
            </option>
          ))}
        </select>
      )}
      <ItemChange key={item.offer.id} order={order} item={item} onHeld={onHeld} />
      <p className="text-muted text-xs">{t("hint")}</p>
    </>
  );
}

function ItemChange({ order, item, onHeld }: Omit<Props, "items"> & { item: OrderItem }): ReactNode {
  const t = useTranslations("order.change");
  const { kind, id, code, start } = item.offer;
  const old = parseOfferId(id)?.period ?? { date: dayOf(start) };
  const [date, setDate] = useState(old.date);
  const [ownEnd, setOwnEnd] = useState<string>();
  // A stay that is moved keeps its length, until it is given an end of its own.
  const endDate = old.endDate && (ownEnd ?? (date && addDays(date, daysBetween(old.date, old.endDate))));
  const [scope, setScope] = useState<"own" | "any">("own");
  // A stay that has begun can only be made longer.
  const hasBegun = Date.parse(start) <= serverNow();
  const firstEnd = hasBegun ? (old.endDate ?? date) : date;
  const isWhole = (hasBegun || date >= addDays(today(), -1)) && (endDate === undefined || endDate >= firstEnd);
  const scopes = [
    { value: "own" as const, label: code },
    { value: "any" as const, label: t("anyDeparture", { kind }) },
  ];
  return (
    <>
      <div className="grid max-w-md grid-cols-2 gap-3">
        {!hasBegun && <DayField label={t("date", { kind })} min={today()} value={date} onChange={setDate} />}
        {endDate !== undefined && (
          <DayField label={t("endDate", { kind })} min={firstEnd} value={endDate} onChange={setOwnEnd} />
        )}
      </div>
      {endDate && (
        <Button onClick={() => setOwnEnd(addDays(endDate, 1))}>
          <Plus />
          {t("longer", { kind })}
        </Button>
      )}
      {(kind === "train" || kind === "flight") && (
        <Segmented label={t("departures")} options={scopes} value={scope} onChange={setScope} />
      )}
      {isWhole ? (
        <ChangeOptions
          order={order}
          item={item}
          date={date}
          endDate={endDate}
          anyDeparture={scope === "any"}
          onHeld={onHeld}
        />
      ) : (
        <p>{t(hasBegun ? "onlyLonger" : "badDates")}</p>
      )}
    </>
  );
}
