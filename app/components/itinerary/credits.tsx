import type { ReactNode } from "react";
import { Age } from "../cards/age";
import { Source } from "../cards/source";

export function Credits({
  sources,
  asOf,
  children,
}: {
  sources: string[];
  asOf: string;
  children?: ReactNode;
}): ReactNode {
  return (
    <p className="flex flex-wrap gap-x-4 gap-y-0.5 border-t bg-wash/60 @lg:px-5 px-3.5 py-2 text-muted text-xs">
      {children}
      {sources.map((id) => (
        <Source key={id} id={id} />
      ))}
      <Age asOf={asOf} />
    </p>
  );
}
