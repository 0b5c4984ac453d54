"use client";

import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import useSWR from "swr";
import type { Connection } from "@/lib/identity/oauth/connection";
import { getJson, sendJson } from "../api";
import { useBrandName } from "../shell/brand";
import { AccessList } from "./access-list";
import { Group } from "./group";

/** Needs the `keys` catalogue: mount this component inside `<Messages also="keys">`. */
export function Connections(): ReactNode {
  const t = useTranslations();
  const brand = useBrandName();
  const { data, error, mutate } = useSWR("/api/connections", getJson<{ connections: Connection[] }>);

  async function revoke({ id }: Connection): Promise<void> {
    await sendJson(`/api/connections/${id}`, {}, "DELETE");
    await mutate();
  }

  return (
    <Group title={t("keys.connections.title")} intro={t("keys.connections.intro", { name: brand })}>
      <AccessList
        items={data?.connections}
        error={error}
        onRetry={mutate}
        empty={() => t("keys.connections.empty", { address: `${location.origin}/mcp` })}
        markOf={({ returnsTo }) => returnsTo}
        onRevoke={revoke}
      />
    </Group>
  );
}
