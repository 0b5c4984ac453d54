"use client";

import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import useSWR from "swr";
import { type ApiKey, type IssuedKey, MAX_KEY_NAME_LENGTH } from "@/lib/identity/keys/key";
import { getJson, sendJson } from "../api";
import { useBrandName } from "../shell/brand";
import { CopyField } from "../ui/copy-field";
import { Field, Form, Tickbox, type Values } from "../ui/form";
import { AccessList } from "./access-list";
import { Group } from "./group";

/** Needs the `keys` catalogue: mount this component inside `<Messages also="keys">`. */
export function ApiKeys(): ReactNode {
  const t = useTranslations();
  const brand = useBrandName();
  const { data, error, mutate } = useSWR("/api/keys", getJson<{ keys: ApiKey[] }>);
  const [issued, setIssued] = useState<IssuedKey>();

  async function create({ name, mayHold }: Values, form: HTMLFormElement): Promise<void> {
    setIssued(await (await sendJson("/api/keys", { name, mayHold: mayHold !== undefined })).json());
    form.reset();
    await mutate();
  }

  async function revoke(key: ApiKey): Promise<void> {
    await sendJson(`/api/keys/${key.id}`, {}, "DELETE");
    if (key.id === issued?.id) setIssued(undefined);
    await mutate();
  }

  return (
    <Group title={t("keys.title")} intro={t("keys.intro", { name: brand })}>
      <AccessList
        items={data?.keys}
        error={error}
        onRetry={mutate}
        empty={() => t("keys.empty")}
        markOf={({ prefix }) => `${prefix}…`}
        onRevoke={revoke}
      />
      {issued && <NewKey key={issued.id} issued={issued} />}
      <Form submit={t("keys.create")} onSubmit={create}>
        <Field
          name="name"
          label={t("keys.name")}
          placeholder={t("keys.nameExample")}
          required
          maxLength={MAX_KEY_NAME_LENGTH}
          autoComplete="off"
        />
        <Tickbox name="mayHold" label={t("keys.mayHold")} hint={t("keys.mayHoldHint")} />
      </Form>
    </Group>
  );
}

function NewKey({ issued: { name, secret } }: { issued: IssuedKey }): ReactNode {
  const t = useTranslations("keys");
  return (
    <div className="space-y-2 bg-accent-wash text-sm">
      <CopyField label={t("issued", { name })} value={secret} />
      <p className="text-muted text-xs">{t("use", { origin: location.origin })}</p>
    </div>
  );
}
