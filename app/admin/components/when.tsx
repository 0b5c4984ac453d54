import type { ReactNode } from "react";
import { browserZone } from "@/app/components/browser";
import { clockOf, dayOf, inZone } from "@/lib/platform/time";

/** An instant by the reader's own clock. */
export function When({ at }: { at: string }): ReactNode {
  const local = inZone(new Date(at), browserZone());
  return (
    <time dateTime={at} className="whitespace-nowrap">
      {dayOf(local)} {clockOf(local)}
    </time>
  );
}
