import { Search } from "lucide-react";
import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import { browserZone } from "../browser";
import { ErrorNotice } from "../ui/error-notice";
import { useDebounced } from "../ui/use-debounced";
import { byPeriod } from "./periods";
import { ThreadItem } from "./thread-item";
import { refreshThreads, useThreads } from "./threads";

export function ThreadList({ onNavigate }: { onNavigate?: () => void }): ReactNode {
  const t = useTranslations("threads");
  const [typed, setTyped] = useState("");
  const query = useDebounced(typed.trim(), 200);
  const { data, error } = useThreads(query);
  return (
    <nav aria-label={t("title")} className="flex min-h-0 flex-1 flex-col">
      <div className="relative mx-3 mt-2 flex items-center">
        <Search className="pointer-events-none absolute left-2.5 text-muted" />
        <input
          type="search"
          aria-label={t("search")}
          placeholder={t("search")}
          maxLength={100}
          value={typed}
          onChange={(event) => setTyped(event.target.value)}
          className="field border-transparent bg-transparent pl-8.5 hover:bg-hover focus:bg-card"
        />
      </div>
      <div className="flex-1 space-y-4 overflow-y-auto p-3">
        {error && <ErrorNotice error={error} onRetry={refreshThreads} />}
        {data?.threads.length === 0 && (
          <p role="status" className="px-2.5 text-muted text-sm">
            {query ? t("noMatch", { query }) : t("empty")}
          </p>
        )}
        {byPeriod(data?.threads ?? [], new Date(), browserZone()).map(({ period, threads }) => (
          <div key={period}>
            <p className="px-2.5 pb-1.5 font-medium text-muted text-xs">{t(`periods.${period}`)}</p>
            <ul className="space-y-0.5">
              {threads.map((thread) => (
                <ThreadItem key={thread.id} thread={thread} onNavigate={onNavigate} />
              ))}
            </ul>
          </div>
        ))}
      </div>
    </nav>
  );
}
