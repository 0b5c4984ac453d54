import { ExternalLink } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { ownLink } from "@/lib/travel/providers/vendors";
import type { Found } from "@/lib/travel/result";

export function Unpriced({ entries }: { entries: NonNullable<Found["unpriced"]> }): ReactNode {
  const t = useTranslations("cards");
  return (
    <div className="border-t px-3.5 py-3 sm:px-4">
      <h4 className="text-muted text-xs">{t("unpriced")}</h4>
      <ul className="text-sm">
        {entries.map(({ source, title, url }) => {
          const link = ownLink(source, url);
          return (
            <li key={title + url} className="py-1">
              {link ? (
                <a href={link} target="_blank" rel="noreferrer" className="text-accent underline underline-offset-2">
                  {title}
                  <ExternalLink className="ml-1 inline size-3" />
                </a>
              ) : (
                title
              )}
            </li>
          );
        })}
      </ul>
    </div>
  );
}
