import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Button } from "@/app/components/ui/button";
import { ErrorNotice } from "@/app/components/ui/error-notice";
import { useAction } from "@/app/components/ui/use-action";
import type { UnsentMail as Unsent } from "@/lib/operator/desk/mail";
import { useAsk } from "./ask";
import { Badge } from "./badge";
import { Panel } from "./panel";
import { useDesk, writeDesk } from "./use-desk";
import { When } from "./when";

const REFRESH_MS = 30_000;

/** Lists the mail that could not be sent yet. It shows nothing when there is none. */
export function UnsentMail(): ReactNode {
  const t = useTranslations("desk.mail");
  const ask = useAsk();
  const { data } = useDesk<Unsent>("mail", {}, { refreshInterval: REFRESH_MS });
  const { run, state, error } = useAction((id: string, method: string) => writeDesk(`mail/${id}`, {}, method));
  if (!data?.total) return null;

  async function drop(id: string, to: string): Promise<void> {
    if (await ask({ title: t("dropTitle"), body: t("dropBody", { to }), yes: t("drop") })) await run(id, "DELETE");
  }

  return (
    <Panel title={t("name", { count: data.total })} hint={t("hint")}>
      {error && <ErrorNotice error={error} />}
      <ul className="max-h-80 divide-y overflow-y-auto text-sm">
        {data.mails.map(({ id, to, subject, at, failure, isGivenUp }) => (
          <li key={id} className="flex flex-wrap items-center gap-x-4 gap-y-2 py-2.5">
            <div className="wrap-anywhere min-w-0 grow basis-64">
              <p className="font-medium">{subject}</p>
              <p className="text-muted text-xs">
                {to} · <When at={at} />
              </p>
              <p className="mt-1 text-xs">
                <Badge tone={isGivenUp ? "danger" : "caution"}>{t(isGivenUp ? "givenUp" : "trying")}</Badge>{" "}
                {t(`failures.${failure ?? "waiting"}`)}
              </p>
            </div>
            <div className="flex gap-2">
              <Button aria-disabled={state === "busy"} onClick={() => run(id, "POST")}>
                {t("retry")}
              </Button>
              <Button onClick={() => drop(id, to)}>{t("drop")}</Button>
            </div>
          </li>
        ))}
      </ul>
    </Panel>
  );
}
