import type { ReactNode } from "react";
import { Fare } from "./fare";
import type { Numbered } from "./products";

/** A product's description, with its fares beside it or, on a narrow screen, below. */
export function ProductRow({ fares, children }: { fares: Numbered[]; children: ReactNode }): ReactNode {
  return (
    <li className="flex @2xl:flex-row flex-col @2xl:items-center gap-x-6 gap-y-2.5">
      <div className="min-w-0 flex-1">{children}</div>
      <ul className="flex @2xl:max-w-[27rem] flex-wrap @2xl:justify-end gap-1.5">
        {fares.map((fare) => (
          <Fare key={fare.offer.id} {...fare} />
        ))}
      </ul>
    </li>
  );
}
