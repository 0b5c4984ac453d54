import type { LucideIcon } from "lucide-react";
import type { ReactNode } from "react";

/** A short fact about a product. Nothing is drawn when the source does not give it. */
export function Fact({ icon: Icon, text }: { icon: LucideIcon; text: string | undefined | false }): ReactNode {
  if (!text) return null;
  return (
    <span className="mt-1 mr-3 inline-flex gap-1 align-top text-[13px] text-muted leading-5">
      <Icon className="mt-0.75 size-3.5" />
      {text}
    </span>
  );
}

const MOST_TAGS = 6;

export function Tags({ tags }: { tags: string[] }): ReactNode {
  return (
    <ul className="mt-2 flex flex-wrap gap-1 empty:hidden">
      {[...new Set(tags)].slice(0, MOST_TAGS).map((tag) => (
        <li key={tag} className="rounded-md border px-1.5 text-[11px] text-muted leading-5">
          {tag}
        </li>
      ))}
    </ul>
  );
}
