"use client";

import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import useSWR from "swr";
import type { Connection } from "@/lib/identity/oauth/connection";
import { getJson, sendJson } from "../api";
import { useBrandName } from "../shell/brand";
import { Busy } from "../ui/busy";
import { ErrorNotice } from "../ui/error-notice";
import { Group } from "./group";
import { KeyRow } from "./key-row";

/** Needs the `keys` catalogue: mount this component inside `<Messages also="keys">`. */
export function Connections(): ReactNode {
  const t = useTranslations();
  const brand = useBrandName();
  const { data, error, mutate } = useSWR("/api/connections", getJson<{ connections: Connection[] }>);

  async function revoke(id: string): Promise<void> {
    await sendJson(`/api/connections/${id}`, {}, "DELETE");
    await mutate();
  }

  return (
    <Group title={t("keys.connections.title")} intro={t("keys.connections.intro", { name: brand })}>
      {error && (
        <div>
          <ErrorNotice error={error} onRetry={mutate} />
        </div>
      )}
      {data?.connections.length ? (
        <ul className="space-y-4">
          {data.connections.map((one) => (
            <KeyRow key={one.id} access={one} mark={one.returnsTo} onRevoke={() => revoke(one.id)} />
          ))}
        </ul>
      ) : (
        !error &&
        (data ? (
          <p className="wrap-anywhere text-muted text-sm">
            {t("keys.connections.empty", { address: `${location.origin}/mcp` })}
          </p>
        ) : (
          <Busy>{t("app.loading")}</Busy>
        ))
      )}
    </Group>
  );
}
