"use client";

import { useLocale, useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import type { DeskProduct } from "@/lib/operator/desk/products";
import type { Page } from "@/lib/platform/listing";
import { formatMoney } from "@/lib/platform/money";
import { Offer } from "@/lib/travel/catalogue/offer";
import { Choice, FilterBar } from "../components/filters";
import { NothingLoaded, SaleBadge, SaleChoice } from "../components/stock-parts";
import { type Column, Note, Opener, Table } from "../components/table";
import { useList } from "../components/use-list";
import { nameOf, useSchedule } from "./describe";
import { ProductSheet } from "./product-sheet";

const KINDS = Offer.options.map(({ shape }) => shape.kind.value);

export function Products(): ReactNode {
  const t = useTranslations("desk");
  const locale = useLocale();
  const scheduleOf = useSchedule();
  const list = useList<Page<DeskProduct>>("products");
  const [open, setOpen] = useState<DeskProduct>();
  const faresOf = ({ fares }: DeskProduct): string =>
    fares
      .map(({ name, price, childPrice, category }) => {
        const note = category
          ? t("products.offSale")
          : childPrice && t("products.child", { price: formatMoney(childPrice, locale) });
        const fare = `${name} ${formatMoney(price, locale)}`;
        return note ? t("products.noted", { fare, note }) : fare;
      })
      .join(" · ");
  const aboutOf = (product: DeskProduct): string => {
    const { kind, places, code } = product;
    const unsaidCode = !nameOf(product, locale).includes(code) && code;
    return [t(`products.kinds.${kind}`), places.join(" → "), unsaidCode].filter(Boolean).join(" · ");
  };
  const columns: Column<DeskProduct>[] = [
    {
      name: t("products.product"),
      cell: (product) => (
        <>
          <Opener onClick={() => setOpen(product)}>{nameOf(product, locale)}</Opener>
          <Note>{aboutOf(product)}</Note>
          <div className="md:hidden">
            <Note>{scheduleOf(product)}</Note>
            <Note>{faresOf(product)}</Note>
          </div>
        </>
      ),
    },
    { name: t("products.schedule"), minor: true, cell: scheduleOf },
    { name: t("products.fares"), minor: true, cell: faresOf },
    { name: t("stock.state"), right: true, cell: ({ onSale }) => <SaleBadge onSale={onSale} /> },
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
        <SaleChoice list={list} />
      </FilterBar>
      <Table list={list} columns={columns} empty={<NothingLoaded>{t("products.empty")}</NothingLoaded>} />
      {open && <ProductSheet listed={open} onClose={() => setOpen(undefined)} />}
    </>
  );
}
