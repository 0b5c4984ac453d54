import { useLocale, useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import { Button } from "@/app/components/ui/button";
import { Form, type Values } from "@/app/components/ui/form";
import type { DeskProduct, ProductWithStock } from "@/lib/operator/desk/products";
import type { DeskTerms } from "@/lib/operator/desk/terms";
import { joinSentences } from "@/lib/platform/locale";
import type { Ages } from "@/lib/travel/catalogue/ages";
import { Loaded } from "../components/loaded";
import { Panel } from "../components/panel";
import { Sheet } from "../components/sheet";
import { CountField, changedName, NameFields, PauseBar } from "../components/stock-parts";
import { useDesk, useFreshDesk } from "../components/use-desk";
import { TermsSheet } from "../terms/terms-sheet";
import { TermsWords } from "../terms/words";
import { DayStock } from "./day-stock";
import { isOneDay, nameOf, saveProduct, useSchedule } from "./describe";
import { FareFields, fareEdit } from "./fare-fields";

export function ProductSheet({ listed, onClose }: { listed: DeskProduct; onClose(): void }): ReactNode {
  const scheduleOf = useSchedule();
  const path = `products/${listed.id}`;
  const loaded = useFreshDesk<ProductWithStock>(path);
  return (
    <Sheet title={nameOf(loaded.data ?? listed, useLocale())} onClose={onClose}>
      <Loaded from={loaded}>
        {(product) => (
          <>
            <PauseBar path={path} onSale={product.onSale} about={scheduleOf(product)} />
            <Listing product={product} />
            <DayStock product={product} />
            <ItsTerms product={product} />
          </>
        )}
      </Loaded>
    </Sheet>
  );
}

function changedAges(values: Values, saved?: Ages): Ages | undefined {
  const [childFrom, adultFrom] = [Number(values.childFrom), Number(values.adultFrom)];
  return !saved || (childFrom === saved.childFrom && adultFrom === saved.adultFrom)
    ? undefined
    : { childFrom, adultFrom };
}

function Listing({ product }: { product: DeskProduct }): ReactNode {
  const t = useTranslations("desk");
  const locale = useLocale();
  const { kind, title, ages, fares } = product;
  const submit = (values: Values): Promise<Response> =>
    saveProduct(product, {
      title: changedName(values, title),
      ages: changedAges(values, ages),
      fares: fares.filter(({ category }) => !category).map((fare) => fareEdit(fare, values)),
    });
  return (
    <Panel title={t("products.listing")} hint={t("products.listingHint")}>
      <Form submit={t("common.save")} done={t("common.saved")} onSubmit={submit}>
        <NameFields name={title} />
        {fares.map((fare) => (
          <FareFields key={fare.id} product={product} fare={fare} />
        ))}
        <p className="text-muted text-xs">
          {joinSentences([t("products.pricesHint", { kind }), !isOneDay(product) && t("products.unitsHint")], locale)}
        </p>
        {ages && (
          <div className="grid grid-cols-2 items-end gap-x-3 gap-y-1.5">
            <CountField name="childFrom" label={t("products.childFrom")} count={ages.childFrom} />
            <CountField name="adultFrom" label={t("products.adultFrom")} count={ages.adultFrom} min={1} />
            <p className="col-span-2 text-muted text-xs">{t("products.agesHint")}</p>
          </div>
        )}
      </Form>
    </Panel>
  );
}

function ItsTerms({ product: { kind, code } }: { product: DeskProduct }): ReactNode {
  const t = useTranslations("desk");
  const locale = useLocale();
  const [isOpen, setOpen] = useState(false);
  return (
    <Panel title={t("terms.title")}>
      <div className="space-y-3">
        <Loaded from={useDesk<DeskTerms>(`terms/${kind}`, { code })}>
          {({ own, inherited, reach }) => <TermsWords terms={own ?? inherited} reach={reach} locale={locale} />}
        </Loaded>
        <Button onClick={() => setOpen(true)}>{t("products.editTerms")}</Button>
      </div>
      {isOpen && <TermsSheet scope={{ kind, code }} onClose={() => setOpen(false)} />}
    </Panel>
  );
}
