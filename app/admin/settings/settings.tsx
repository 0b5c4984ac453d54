"use client";

import { useRouter } from "next/navigation";
import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import { browserZone } from "@/app/components/browser";
import { Field, Form, LongField, Tickbox, type Values } from "@/app/components/ui/form";
import type { Branded } from "@/lib/travel/shop";
import { Loaded } from "../components/loaded";
import { Panel } from "../components/panel";
import { useFreshDesk, writeDesk } from "../components/use-desk";
import { ColourField, LogoField } from "./brand-fields";
import { Checks } from "./checks";
import { HoursFields } from "./hours-fields";
import { PaymentSettings } from "./payments";
import { Sites } from "./sites";

type ShopSettings = Branded & { hasSample: boolean };

const CONTACT = [
  { name: "phone", type: "tel", maxLength: 40 },
  { name: "wechat", type: "text", maxLength: 60 },
  { name: "email", type: "email", maxLength: 254 },
  { name: "address", type: "text", maxLength: 200 },
] as const;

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

function Group({ title, children }: { title: string; children: ReactNode }): ReactNode {
  return (
    <div className="space-y-4 border-t pt-4">
      <h3 className="font-semibold text-sm">{title}</h3>
      {children}
    </div>
  );
}

function ShopForm(shop: ShopSettings): ReactNode {
  const t = useTranslations("desk");
  const router = useRouter();
  const { paymentInstructions, showSample, hasSample } = shop;
  const [logo, setLogo] = useState(shop.logo?.id ?? null);
  const [colour, setColour] = useState(shop.colour);
  const [hours, setHours] = useState(shop.hours.spans.length > 0 ? shop.hours : { spans: [], zone: browserZone() });

  async function save(values: Values): Promise<void> {
    const showSample = hasSample ? "showSample" in values : undefined;
    await writeDesk("shop", { ...values, logo, colour, hours, showSample }, "PATCH");
    // Refresh the layout, since the desk shows the shop's name and colour too.
    router.refresh();
  }

  return (
    <Panel title={t("settings.shop")}>
      <Form submit={t("common.save")} done={t("common.saved")} onSubmit={save}>
        <Field
          name="name"
          label={t("settings.name")}
          hint={t("settings.nameHint")}
          defaultValue={shop.name}
          maxLength={100}
        />
        <Field
          name="about"
          label={t("settings.about")}
          hint={t("settings.aboutHint")}
          defaultValue={shop.about}
          maxLength={200}
        />
        <LogoField value={logo} onChange={setLogo} />
        <ColourField value={colour} onChange={setColour} />
        <Group title={t("settings.contact.title")}>
          <div className="grid gap-x-4 gap-y-3 sm:grid-cols-2">
            {CONTACT.map((field) => (
              <Field
                key={field.name}
                {...field}
                label={t(`settings.contact.${field.name}`)}
                defaultValue={shop[field.name]}
              />
            ))}
          </div>
        </Group>
        <Group title={t("settings.hours.title")}>
          <HoursFields value={hours} onChange={setHours} />
        </Group>
        <Group title={t("settings.selling")}>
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
        </Group>
      </Form>
    </Panel>
  );
}
