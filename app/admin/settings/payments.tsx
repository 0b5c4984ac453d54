import { QrCode } from "lucide-react";
import { useLocale, useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { request } from "@/app/components/api";
import { Button } from "@/app/components/ui/button";
import { ErrorNotice } from "@/app/components/ui/error-notice";
import { Field, Form } from "@/app/components/ui/form";
import { useAction } from "@/app/components/ui/use-action";
import type { PaymentSetUp } from "@/lib/operator/desk/payments";
import { MAX_CODE_MEGABYTES } from "@/lib/travel/payments/payment";
import { useAsk } from "../components/ask";
import { Badge } from "../components/badge";
import { FileDrop } from "../components/file-drop";
import { Loaded } from "../components/loaded";
import { Panel } from "../components/panel";
import { refreshDesk, useDesk, writeDesk } from "../components/use-desk";

const TONES = { off: "plain", test: "caution", live: "good" } as const;

export function PaymentSettings({ lapseHours }: { lapseHours: number }): ReactNode {
  const t = useTranslations("desk.payments.settings");
  const setUp = useDesk<PaymentSetUp>("payments");
  return (
    <>
      <Loaded from={setUp}>
        {({ gateways, codes }) => (
          <>
            <Codes codes={codes} />
            <Gateways gateways={gateways} />
          </>
        )}
      </Loaded>
      <Panel title={t("unpaid")}>
        <Form
          submit={t("saveLimit")}
          done={t("limitSaved")}
          onSubmit={({ hours }) => writeDesk("shop", { lapseHours: Number(hours) }, "PATCH")}
        >
          <Field
            name="hours"
            type="number"
            min={1}
            max={720}
            label={t("hours")}
            hint={t("hoursHint")}
            defaultValue={lapseHours || ""}
          />
        </Form>
      </Panel>
    </>
  );
}

function Codes({ codes }: Pick<PaymentSetUp, "codes">): ReactNode {
  const t = useTranslations("desk.payments.settings");
  const locale = useLocale();
  const { run, error } = useAction((change: () => Promise<unknown>) => change());

  const ask = useAsk();

  async function remove(id: string, number: number): Promise<void> {
    const question = { title: t("removeTitle", { number }), body: t("removeBody"), yes: t("removeYes") };
    if (await ask(question)) await writeDesk(`payments/codes/${id}`, {}, "DELETE");
  }

  async function upload(file: File): Promise<void> {
    if (file.size > MAX_CODE_MEGABYTES * 1024 * 1024) throw new Error(t("formats", { size: MAX_CODE_MEGABYTES }));
    const init = { method: "POST", headers: { "content-type": "application/octet-stream" }, body: file };
    await request(`/api/admin/payments/codes?locale=${locale}`, init);
    await refreshDesk();
  }

  return (
    <Panel title={t("codes")} hint={t("codesHint")}>
      <div className="space-y-3">
        <ul className="flex flex-wrap items-end gap-3 empty:hidden">
          {codes.map(({ id, path }, at) => (
            <li key={id} className="grid gap-2">
              <img src={path} alt={t("code", { number: at + 1 })} className="w-32 rounded-lg border" />
              <Button onClick={() => run(() => remove(id, at + 1))}>{t("remove", { number: at + 1 })}</Button>
            </li>
          ))}
        </ul>
        <FileDrop
          label={t("add")}
          accept="image/png,image/jpeg,image/webp"
          icon={QrCode}
          title={t("add")}
          hint={t("formats", { size: MAX_CODE_MEGABYTES })}
          onFiles={([file]) => run(() => upload(file))}
        />
        {error && <ErrorNotice error={error} />}
      </div>
    </Panel>
  );
}

function Gateways({ gateways }: Pick<PaymentSetUp, "gateways">): ReactNode {
  const t = useTranslations("desk.payments.settings");
  return (
    <Panel title={t("online")} hint={t("onlineHint")}>
      <ul className="space-y-3 text-sm">
        {gateways.map(({ id, state, noticeUrl }) => (
          <li key={id} className="space-y-1">
            <p className="flex items-center justify-between gap-3 font-medium">
              {t(`gateways.${id}`)} <Badge tone={TONES[state]}>{t(`states.${state}`)}</Badge>
            </p>
            {state === "test" && <p className="text-caution text-xs">{t("testHint")}</p>}
            <p className="wrap-anywhere text-muted text-xs">{t("notices", { url: noticeUrl })}</p>
          </li>
        ))}
      </ul>
    </Panel>
  );
}
