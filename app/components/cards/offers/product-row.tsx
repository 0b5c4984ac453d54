import type { ReactNode } from "react";
import { leadOf, type Row } from "@/lib/conversation/chat/screen";
import type { Offer } from "@/lib/travel/catalogue/offer";
import { NumberedRow } from "../numbered-row";
import { Fare } from "./fare";

/** On a phone, fares with notes need the whole width. */
const STACKED = "@max-lg:has-[.notes>*]:grid-cols-1";

function columnsFor(fares: number): string {
  if (fares === 1) return "@2xl:w-40";
  return fares === 2 || fares === 4 ? "grid-cols-2 @2xl:w-84" : "grid-cols-3 @2xl:w-104";
}

interface Props {
  row: Row<Offer>;
  /** What takes the row's whole width, under the rest. */
  below?: ReactNode;
  children: ReactNode;
}

/** A product's description, which is `children`, with its fares. */
export function ProductRow({ row, below, children }: Props): ReactNode {
  const { number, items } = row;
  const fares = (
    <ul className={`grid gap-1.5 ${STACKED} ${columnsFor(items.length)}`}>
      {items.map((offer) => (
        <Fare key={offer.id} number={number} offer={offer} />
      ))}
    </ul>
  );
  return (
    <NumberedRow number={number} lead={leadOf(row).id} ids={items.map(({ id }) => id)} aside={fares} below={below}>
      {children}
    </NumberedRow>
  );
}
