import type { ReactNode } from "react";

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
