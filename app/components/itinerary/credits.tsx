import type { ReactNode } from "react";
import { Source } from "../cards/source";

/** `children` say how old the prices are. */
export function Credits({ sources, children }: { sources: string[]; children: ReactNode }): ReactNode {
  return (
    <p className="flex flex-wrap gap-x-4 gap-y-0.5 border-t bg-wash/60 @lg:px-5 px-3.5 py-2 text-muted text-xs">
      {sources.map((id) => (
        <Source key={id} id={id} />
      ))}
      {children}
    </p>
  );
}
