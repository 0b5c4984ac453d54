import { useFormatter } from "next-intl";
import type { ReactNode } from "react";
import type { Day } from "@/lib/platform/time";

/** The date, drawn as a calendar leaf. Screen readers skip it, since the date is also in words beside it. */
export function DateStub({ day }: { day: Day }): ReactNode {
  const format = useFormatter();
  const date = new Date(day);
  return (
    <div aria-hidden="true" className="w-12 shrink-0 overflow-hidden rounded-lg border text-center">
      <div className="bg-accent font-medium text-[11px] text-on-accent leading-5">
        {format.dateTime(date, { month: "short", timeZone: "UTC" })}
      </div>
      <div className="font-semibold text-xl leading-8">{date.getUTCDate()}</div>
    </div>
  );
}
