"use client";

import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import useSWR from "swr";
import type { Profile } from "@/lib/conversation/memory/profile";
import { getJson, sendJson } from "../api";
import { FRESH } from "../orders/orders";
import { ErrorNotice } from "../ui/error-notice";
import { Form, Tickbox } from "../ui/form";
import { useAction } from "../ui/use-action";
import { ClearButton } from "./clear-button";
import { Group, Pending } from "./group";
import { PreferenceFields } from "./preference-fields";
import { patchBetween, toValues } from "./preference-values";

const URL = "/api/memory";

export function Memory(): ReactNode {
  const t = useTranslations("settings.memory");
  // Do not reload on focus, since changed data would wipe what is being typed.
  const { data, error, mutate } = useSWR(URL, getJson<Profile>, { ...FRESH, revalidateOnFocus: false });

  async function send(patch: object): Promise<void> {
    await mutate(await (await sendJson(URL, patch, "PATCH")).json(), { revalidate: false });
  }

  return (
    <Group title={t("title")} intro={t("intro")}>
      {data ? <Remembered profile={data} send={send} /> : <Pending error={error} onRetry={mutate} />}
    </Group>
  );
}

function Remembered({ profile, send }: { profile: Profile; send(patch: object): Promise<void> }): ReactNode {
  const t = useTranslations("settings.memory");
  const { remembers, preferences } = profile;
  const values = toValues(preferences);
  const toggle = useAction(send);
  return (
    <>
      <div className="space-y-2">
        <Tickbox
          label={t("remembers")}
          hint={t(remembers ? "on" : "off")}
          checked={remembers}
          onChange={() => toggle.run({ remembers: !remembers })}
        />
        {toggle.error && <ErrorNotice error={toggle.error} />}
      </div>
      <Form
        submit={t("save")}
        done={t("saved")}
        onSubmit={(entered) => send({ preferences: patchBetween(values, entered) })}
      >
        <PreferenceFields key={JSON.stringify(values)} values={values} />
      </Form>
      {Object.keys(preferences).length > 0 && (
        <ClearButton label={t("clear")} onClear={() => send({ preferences: patchBetween(values, {}) })} />
      )}
    </>
  );
}
