"use client";

import { Trash2 } from "lucide-react";
import { useLocale, useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import useSWR from "swr";
import type { PastRequest } from "@/lib/conversation/memory/history";
import { getJson, sendJson } from "../api";
import { browserZone } from "../browser";
import { FRESH } from "../orders/orders";
import { Button } from "../ui/button";
import { ErrorNotice } from "../ui/error-notice";
import { IconButton } from "../ui/icon-button";
import { SkillIcon } from "../ui/skill-icon";
import { useAction } from "../ui/use-action";
import { ClearButton } from "./clear-button";
import { Group, Pending } from "./group";

const URL = "/api/memory/history";
const FIRST_SHOWN = 5;
const MORE = 20;

export function History(): ReactNode {
  const t = useTranslations("settings.history");
  const { data, error, mutate } = useSWR(URL, getJson<{ history: PastRequest[] }>, FRESH);
  const [shown, setShown] = useState(FIRST_SHOWN);
  const requests = data?.history ?? [];

  async function forget(path: string): Promise<void> {
    await sendJson(path, {}, "DELETE").finally(mutate);
  }

  return (
    <Group title={t("title")} intro={t("intro")}>
      {!data && <Pending error={error} onRetry={mutate} />}
      {data && requests.length === 0 && <p className="text-muted text-sm">{t("empty")}</p>}
      {requests.length > 0 && (
        <>
          <ul className="space-y-3">
            {requests.slice(0, shown).map((request) => (
              <Row key={request.id} request={request} onForget={() => forget(`${URL}/${request.id}`)} />
            ))}
          </ul>
          <div className="flex flex-wrap justify-between gap-2">
            <ClearButton label={t("clear")} onClear={() => forget(URL)} />
            {requests.length > shown && <Button onClick={() => setShown(shown + MORE)}>{t("more")}</Button>}
          </div>
        </>
      )}
    </Group>
  );
}

function Row({ request, onForget }: { request: PastRequest; onForget(): Promise<void> }): ReactNode {
  const t = useTranslations("settings.history");
  const locale = useLocale();
  const { run, error } = useAction(onForget);
  const { skill, summary, text, at } = request;
  const when = new Date(at).toLocaleString(locale, {
    dateStyle: "medium",
    timeStyle: "short",
    timeZone: browserZone(),
  });
  return (
    <li className="space-y-2">
      <div className="flex items-center gap-3 text-sm">
        <SkillIcon skill={skill} />
        <div className="min-w-0 flex-1">
          <p className="font-medium">{summary}</p>
          <p className="truncate text-muted text-xs">
            {when} · {text}
          </p>
        </div>
        <IconButton icon={Trash2} label={t("remove", { summary })} onClick={() => run()} />
      </div>
      {error && <ErrorNotice error={error} />}
    </li>
  );
}
