import { Trash2 } from "lucide-react";
import { useLocale, useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { forgetTraveller, useTravellers } from "../orders/orders";
import { ErrorNotice } from "../ui/error-notice";
import { IconButton } from "../ui/icon-button";
import { useAction } from "../ui/use-action";
import { Section } from "./section";

export function SavedTravellers(): ReactNode {
  const t = useTranslations("trips");
  const locale = useLocale();
  const { run, error } = useAction((id: string) => forgetTraveller(id, locale));
  const travellers = useTravellers().data?.travellers ?? [];
  if (travellers.length === 0) return null;
  return (
    <div className="space-y-3">
      <Section title={t("travellers")}>
        {travellers.map(({ id, name, document }) => (
          <li key={id} className="flex items-center gap-3 py-1 pr-1.5 pl-3.5 text-sm sm:pl-4">
            <p className="min-w-0 flex-1">
              {name} <span className="ml-1 inline-block text-muted">{document}</span>
            </p>
            <IconButton icon={Trash2} label={t("forget", { name })} onClick={() => run(id)} />
          </li>
        ))}
      </Section>
      {error && <ErrorNotice error={error} />}
    </div>
  );
}
