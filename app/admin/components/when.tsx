import type { ReactNode } from "react";
import { browserZone } from "@/app/components/browser";
import { clockOf, dayOf, inZone } from "@/lib/platform/time";

/** Shows a date and time in the reader's time zone. */
export function When({ at }: { at: string }): ReactNode {
  const local = inZone(new Date(at), browserZone());
  return (
    <time dateTime={at} className="whitespace-nowrap">
      {dayOf(local)} {clockOf(local)}
    </time>
  );
}
