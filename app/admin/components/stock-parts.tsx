// What products and sights have in common.
import { Pause, Play } from "lucide-react";
import Link from "next/link";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Button, buttonStyle } from "@/app/components/ui/button";
import { ErrorNotice } from "@/app/components/ui/error-notice";
import { Field, type Values } from "@/app/components/ui/form";
import { useAction } from "@/app/components/ui/use-action";
import type { Text } from "@/lib/platform/locale";
import { fromMajor, type Money, toMajor } from "@/lib/platform/money";
import { Badge } from "./badge";
import { Choice } from "./filters";
import { writeDesk } from "./use-desk";
import type { Filters } from "./use-list";

export function SaleBadge({ onSale }: { onSale: boolean }): ReactNode {
  const t = useTranslations("desk.stock");
  return <Badge tone={onSale ? "good" : "caution"}>{t(onSale ? "on_sale" : "paused")}</Badge>;
}

export function SaleChoice({ list }: { list: Filters }): ReactNode {
  const t = useTranslations("desk.stock");
  return (
    <Choice list={list} name="state" label={t("state")} values={["on_sale", "paused"]} labelOf={(state) => t(state)} />
  );
}

export function PauseBar({ path, onSale, about }: { path: string; onSale: boolean; about: string }): ReactNode {
  const t = useTranslations("desk.stock");
  const { run, error } = useAction(() => writeDesk(path, { onSale: !onSale }, "PATCH"));
  return (
    <>
      <div className="flex items-center gap-3 px-1">
        <SaleBadge onSale={onSale} />
        <p className="min-w-0 flex-1 text-muted text-sm">{about}</p>
        <Button onClick={() => run()}>
          {onSale ? <Pause /> : <Play />}
          {t(onSale ? "pause" : "resume")}
        </Button>
      </div>
      {error && <ErrorNotice error={error} />}
    </>
  );
}

export function NothingLoaded({ children }: { children: string }): ReactNode {
  const t = useTranslations("desk.stock");
  return (
    <>
      <p>{children}</p>
      <Link href="/admin/import" prefetch={false} className={buttonStyle("primary")}>
        {t("import")}
      </Link>
    </>
  );
}

// Each field's key is its saved value, so that it shows a change made elsewhere, and saving cannot undo that.

export function NameFields({ name }: { name: Text }): ReactNode {
  const t = useTranslations("desk.stock");
  return (
    <div className="grid gap-3 sm:grid-cols-2">
      <Field key={`zh ${name.zh}`} name="zh" label={t("zh")} defaultValue={name.zh} maxLength={200} required />
      <Field key={`en ${name.en}`} name="en" label={t("en")} defaultValue={name.en} maxLength={200} required />
    </div>
  );
}

export function PriceField({ name, price }: { name: string; price: Money }): ReactNode {
  const t = useTranslations("desk.stock");
  const label = t("priceIn", { currency: price.currency });
  const step = toMajor({ ...price, amount: 1 });
  return (
    <Field
      key={price.amount}
      name={name}
      label={label}
      type="number"
      min={0}
      step={step}
      defaultValue={toMajor(price)}
      required
    />
  );
}

export function CountField({
  name,
  label,
  count,
  min = 0,
}: {
  name: string;
  label: string;
  count: number;
  min?: number;
}): ReactNode {
  return (
    <Field
      key={count}
      name={name}
      label={label}
      type="number"
      min={min}
      max={1_000_000}
      defaultValue={count}
      required
    />
  );
}

// Only what was changed is sent.

export function changedName({ zh = "", en = "" }: Values, saved: Text): Text | undefined {
  return zh === saved.zh && en === saved.en ? undefined : { zh, en };
}

export function changedCount(entered: string | undefined, saved: number): number | undefined {
  return Number(entered) === saved ? undefined : Number(entered);
}

export function changedPrice(entered: string | undefined, saved: Money): number | undefined {
  const { amount } = fromMajor(Number(entered), saved.currency);
  return amount === saved.amount ? undefined : amount;
}
