import type { ReactNode } from "react";
import { Fare } from "./fare";
import type { Numbered } from "./products";

function columnsFor(fares: number): string {
  if (fares === 1) return "@2xl:w-40";
  return fares === 2 || fares === 4 ? "grid-cols-2 @2xl:w-84" : "grid-cols-3 @2xl:w-108";
}

/** A product's description, with its fares beside it or, on a narrow screen, below. */
export function ProductRow({ fares, children }: { fares: Numbered[]; children: ReactNode }): ReactNode {
  return (
    <li className="flex @2xl:flex-row flex-col @2xl:items-center gap-x-6 gap-y-2.5">
      <div className="min-w-0 flex-1">{children}</div>
      <ul className={`grid gap-1.5 ${columnsFor(fares.length)}`}>
        {fares.map((fare) => (
          <Fare key={fare.offer.id} {...fare} />
        ))}
      </ul>
    </li>
  );
}
