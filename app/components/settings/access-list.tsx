import { useLocale, useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import type { ApiKey } from "@/lib/identity/keys/key";
import { Button } from "../ui/button";
import { ErrorNotice } from "../ui/error-notice";
import { useAction } from "../ui/use-action";
import { Pending } from "./group";

/** An API key, or a connected assistant. */
type Access = Pick<ApiKey, "id" | "name" | "mayHold" | "lastUsedAt">;

interface Props<Item> {
  /** Undefined until they have loaded. */
  items: Item[] | undefined;
  error?: Error;
  onRetry(): void;
  /** The words for an empty list. Only called in the browser, so they may name its address. */
  empty(): string;
  /** What tells an item from another of the same name. */
  markOf(item: Item): string;
  onRevoke(item: Item): Promise<void>;
}

/** Lists what has access to the account, each with a button that revokes it. */
export function AccessList<Item extends Access>({
  items,
  error,
  onRetry,
  empty,
  markOf,
  onRevoke,
}: Props<Item>): ReactNode {
  return (
    <>
      {(error || !items) && <Pending error={error} onRetry={onRetry} />}
      {!error && items?.length === 0 && <p className="wrap-anywhere text-muted text-sm">{empty()}</p>}
      {items && items.length > 0 && (
        <ul className="space-y-4">
          {items.map((item) => (
            <Row key={item.id} access={item} mark={markOf(item)} onRevoke={() => onRevoke(item)} />
          ))}
        </ul>
      )}
    </>
  );
}

function Row({ access, mark, onRevoke }: { access: Access; mark: string; onRevoke(): Promise<void> }): ReactNode {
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
