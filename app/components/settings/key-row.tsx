import { useLocale, useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import type { ApiKey } from "@/lib/identity/keys/key";
import { Button } from "../ui/button";
import { ErrorNotice } from "../ui/error-notice";
import { useAction } from "../ui/use-action";

interface Props {
  /** A key, or a connected assistant. */
  access: Pick<ApiKey, "name" | "mayHold" | "lastUsedAt">;
  /** What tells this key or assistant from another of the same name. */
  mark: string;
  onRevoke(): Promise<void>;
}

export function KeyRow({ access, mark, onRevoke }: Props): ReactNode {
  const t = useTranslations();
  const locale = useLocale();
  const [isAsking, setAsking] = useState(false);
  const { run, error } = useAction(onRevoke);
  const { name, mayHold, lastUsedAt } = access;
  const when = lastUsedAt && new Date(lastUsedAt).toLocaleString(locale, { dateStyle: "medium", timeStyle: "short" });
  return (
    <li className="space-y-2">
      <div className="flex flex-wrap items-center gap-2 text-sm">
        <div className="wrap-anywhere min-w-0 flex-1 basis-40">
          <p className="font-medium">{name}</p>
          <p className="text-muted text-xs">
            <code>{mark}</code> · {t(mayHold ? "keys.holds" : "keys.searches")} ·{" "}
            {when ? t("keys.lastUsed", { when }) : t("keys.neverUsed")}
          </p>
        </div>
        <div className="flex gap-2">
          <Button
            aria-label={isAsking ? undefined : t("keys.revokeNamed", { name })}
            onClick={() => setAsking(!isAsking)}
          >
            {t(isAsking ? "keys.keep" : "keys.revoke")}
          </Button>
          {isAsking && (
            <Button tone="danger" onClick={() => run()}>
              {t("keys.revokeNow")}
            </Button>
          )}
        </div>
      </div>
      {error && <ErrorNotice error={error} />}
    </li>
  );
}
