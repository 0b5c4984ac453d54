"use client";

import { useLocale, useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import { Form, type Values } from "@/app/components/ui/form";
import type { DeskSight, SightEdit } from "@/lib/operator/desk/sights";
import type { Page } from "@/lib/platform/listing";
import { formatMoney } from "@/lib/platform/money";
import { FilterBar } from "../components/filters";
import { Loaded } from "../components/loaded";
import { Panel } from "../components/panel";
import { Sheet } from "../components/sheet";
import {
  CountField,
  changedCount,
  changedName,
  changedPrice,
  NameFields,
  NothingLoaded,
  PauseBar,
  PriceField,
  SaleBadge,
  SaleChoice,
} from "../components/stock-parts";
import { type Column, Note, Opener, Table } from "../components/table";
import { useFreshDesk, writeDesk } from "../components/use-desk";
import { useList } from "../components/use-list";

export function Sights(): ReactNode {
  const t = useTranslations("desk");
  const locale = useLocale();
  const list = useList<Page<DeskSight>>("sights");
  const [open, setOpen] = useState<DeskSight>();
  const columns: Column<DeskSight>[] = [
    {
      name: t("sights.sight"),
      cell: (sight) => (
        <>
          <Opener onClick={() => setOpen(sight)}>{sight.name[locale]}</Opener>
          <Note>{sight.city}</Note>
        </>
      ),
    },
    { name: t("sights.visit"), minor: true, right: true, cell: ({ visitMinutes }) => visitMinutes },
    { name: t("sights.price"), right: true, cell: ({ price }) => formatMoney(price, locale) },
    { name: t("stock.state"), right: true, cell: ({ onSale }) => <SaleBadge onSale={onSale} /> },
  ];
  return (
    <>
      <FilterBar list={list} search={t("sights.search")}>
        <SaleChoice list={list} />
      </FilterBar>
      <Table list={list} columns={columns} empty={<NothingLoaded>{t("sights.empty")}</NothingLoaded>} />
      {open && <SightSheet listed={open} onClose={() => setOpen(undefined)} />}
    </>
  );
}

function SightSheet({ listed, onClose }: { listed: DeskSight; onClose(): void }): ReactNode {
  const t = useTranslations("desk");
  const path = `sights/${listed.id}`;
  const loaded = useFreshDesk<DeskSight>(path);
  const editOf = (sight: DeskSight, values: Values): SightEdit => ({
    name: changedName(values, sight.name),
    price: changedPrice(values.price, sight.price),
    visitMinutes: changedCount(values.visit, sight.visitMinutes),
  });
  return (
    <Sheet title={(loaded.data ?? listed).name[useLocale()]} onClose={onClose}>
      <Loaded from={loaded}>
        {(sight) => (
          <>
            <PauseBar path={path} onSale={sight.onSale} about={sight.city} />
            <Panel title={t("sights.details")} hint={t("sights.detailsHint")}>
              <Form
                submit={t("common.save")}
                done={t("common.saved")}
                onSubmit={(values) => writeDesk(path, editOf(sight, values), "PATCH")}
              >
                <NameFields name={sight.name} />
                <div className="grid grid-cols-2 gap-3">
                  <PriceField name="price" price={sight.price} />
                  <CountField name="visit" label={t("sights.visit")} count={sight.visitMinutes} min={1} />
                </div>
              </Form>
            </Panel>
          </>
        )}
      </Loaded>
    </Sheet>
  );
}
