import { FileText } from "lucide-react";
import { useLocale } from "next-intl";
import type { ReactNode } from "react";
import type { Passage } from "@/lib/travel/knowledge/api";
import { citationOf } from "@/lib/travel/knowledge/cite";

/** Each passage whole, above where it is from. The part that answers is marked. */
export function Passages({ passages }: { passages: Passage[] }): ReactNode {
  const locale = useLocale();
  return (
    <ol className="space-y-4">
      {passages.map((passage) => (
        <li key={passage.id}>
          <figure className="border-accent border-l-2 pl-3">
            <blockquote className="wrap-anywhere whitespace-pre-line text-sm leading-relaxed">
              <Marked {...passage} />
            </blockquote>
            <figcaption className="wrap-anywhere mt-1.5 flex gap-1.5 text-muted text-xs">
              <FileText className="mt-px size-3.5!" />
              {citationOf(passage, locale)}
            </figcaption>
          </figure>
        </li>
      ))}
    </ol>
  );
}

export function Marked({ text, quote }: Pick<Passage, "text" | "quote">): ReactNode {
  const start = text.indexOf(quote);
  if (start < 0 || quote === text) return text;
  return (
    <>
      {text.slice(0, start)}
      <mark className="rounded-sm bg-accent-wash text-ink">{quote}</mark>
      {text.slice(start + quote.length)}
    </>
  );
}
