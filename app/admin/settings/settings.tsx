"use client";

import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Field, Form, LongField, Tickbox, type Values } from "@/app/components/ui/form";
import type { Shop } from "@/lib/travel/shop";
import { Loaded } from "../components/loaded";
import { Panel } from "../components/panel";
import { useFreshDesk, writeDesk } from "../components/use-desk";
import { Checks } from "./checks";
import { PaymentSettings } from "./payments";
import { Sites } from "./sites";

type ShopSettings = Shop & { hasSample: boolean };

export function Settings(): ReactNode {
  const shop = useFreshDesk<ShopSettings>("shop");
  return (
    <div className="max-w-2xl space-y-4">
      <Loaded from={shop}>
        {(data) => (
          <>
            <ShopForm {...data} />
            <PaymentSettings lapseHours={data.lapseHours} />
          </>
        )}
      </Loaded>
      <Sites />
      <Checks />
    </div>
  );
}

function ShopForm({ name, paymentInstructions, showSample, hasSample }: ShopSettings): ReactNode {
  const t = useTranslations("desk");
  const save = (values: Values): Promise<Response> =>
    writeDesk("shop", { ...values, showSample: hasSample ? "showSample" in values : undefined }, "PATCH");
  return (
    <Panel title={t("settings.shop")}>
      <Form submit={t("common.save")} done={t("common.saved")} onSubmit={save}>
        <Field
          name="name"
          label={t("settings.name")}
          hint={t("settings.nameHint")}
          defaultValue={name}
          maxLength={100}
        />
        <LongField
          name="paymentInstructions"
          label={t("settings.payment")}
          hint={t("settings.paymentHint")}
          defaultValue={paymentInstructions}
          maxLength={2000}
          rows={6}
        />
        <Tickbox
          name="showSample"
          label={t("settings.sample")}
          hint={t(hasSample ? "settings.sampleHint" : "settings.sampleOff")}
          defaultChecked={hasSample && showSample}
          disabled={!hasSample}
        />
      </Form>
    </Panel>
  );
}
