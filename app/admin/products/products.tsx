"use client";

import { ImageOff, Plus } from "lucide-react";
import { useLocale, useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import { Button } from "@/app/components/ui/button";
import type { ListedProduct } from "@/lib/operator/desk/products";
import type { Saved } from "@/lib/operator/products/form";
import type { Page } from "@/lib/platform/listing";
import { formatMoney } from "@/lib/platform/money";
import { photoPath } from "@/lib/travel/photos/photo";
import { Choice, FilterBar } from "../components/filters";
import { NothingLoaded } from "../components/stock-parts";
import { type Column, Note, Opener, Table } from "../components/table";
import { useList } from "../components/use-list";
import { nameOf, useSchedule } from "./describe";
import { KINDS, NewProductSheet, ProductSheet, StateBadge } from "./product-sheet";

type Open = "new" | { id: string; listed?: ListedProduct; created?: Saved };

export function Products(): ReactNode {
  const t = useTranslations("desk");
  const locale = useLocale();
  const scheduleOf = useSchedule();
  const list = useList<Page<ListedProduct>>("products");
  const [open, setOpen] = useState<Open>();
  const close = (): void => setOpen(undefined);
  const faresOf = ({ fares }: ListedProduct): string =>
    fares
      .map(({ name, price, childPrice, category }) => {
        const note = category
          ? t("products.offSale")
          : childPrice && t("products.child", { price: formatMoney(childPrice, locale) });
        const fare = `${name} ${formatMoney(price, locale)}`;
        return note ? t("products.noted", { fare, note }) : fare;
      })
      .join(" · ");
  const aboutOf = (product: ListedProduct): string => {
    const { kind, places, code } = product;
    const unsaidCode = !nameOf(product, locale).includes(code) && code;
    return [t(`products.kinds.${kind}`), places.join(" → "), unsaidCode].filter(Boolean).join(" · ");
  };
  const columns: Column<ListedProduct>[] = [
    {
      name: t("products.product"),
      cell: (product) => (
        <div className="flex items-center gap-3">
          <Cover {...product} />
          <div className="min-w-0">
            <Opener onClick={() => setOpen({ id: product.id, listed: product })}>{nameOf(product, locale)}</Opener>
            <Note>{aboutOf(product)}</Note>
            <div className="md:hidden">
              <Note>{scheduleOf(product)}</Note>
              <Note>{faresOf(product)}</Note>
            </div>
          </div>
        </div>
      ),
    },
    { name: t("products.schedule"), minor: true, cell: scheduleOf },
    { name: t("products.fares"), minor: true, cell: faresOf },
    { name: t("stock.state"), right: true, cell: ({ state }) => <StateBadge state={state} /> },
  ];
  return (
    <>
      <FilterBar list={list} search={t("products.search")}>
        <Choice
          list={list}
          name="kind"
          label={t("products.kind")}
          values={KINDS}
          labelOf={(kind) => t(`products.kinds.${kind}`)}
        />
        <Choice
          list={list}
          name="state"
          label={t("stock.state")}
          values={["on_sale", "paused", "retired"]}
          labelOf={(state) => t(`products.states.${state}`)}
        />
        <Button tone="primary" onClick={() => setOpen("new")}>
          <Plus />
          {t("products.new")}
        </Button>
      </FilterBar>
      <Table list={list} columns={columns} empty={<NothingLoaded>{t("products.empty")}</NothingLoaded>} />
      {open === "new" && (
        <NewProductSheet onClose={close} onCreated={(created) => setOpen({ id: created.id ?? "", created })} />
      )}
      {open && open !== "new" && <ProductSheet {...open} onClose={close} />}
    </>
  );
}

/** A product's first photo. Only tours and hotels get a placeholder, since only they have photos in the storefront. */
function Cover({ kind, photoId }: ListedProduct): ReactNode {
  const style = "size-11 shrink-0 rounded-lg bg-wash";
  if (photoId)
    return <img src={photoPath(photoId, "small")} alt="" loading="lazy" className={`${style} object-cover`} />;
  if (kind !== "tour" && kind !== "hotel") return null;
  return (
    <span className={`${style} grid place-items-center text-muted`}>
      <ImageOff />
    </span>
  );
}
