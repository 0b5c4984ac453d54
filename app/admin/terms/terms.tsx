"use client";

import { ChevronRight } from "lucide-react";
import { useLocale, useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import { Field } from "@/app/components/ui/form";
import { useDebounced } from "@/app/components/ui/use-debounced";
import type { DeskProduct } from "@/lib/operator/desk/products";
import type { DeskTerms, Scope, TermsList } from "@/lib/operator/desk/terms";
import type { Page } from "@/lib/platform/listing";
import { Badge } from "../components/badge";
import { DefaultsNotice } from "../components/defaults-notice";
import { Loaded } from "../components/loaded";
import { Panel } from "../components/panel";
import { Note, Opener } from "../components/table";
import { useDesk } from "../components/use-desk";
import { TYPING_MS } from "../components/use-list";
import { TermsSheet } from "./terms-sheet";
import { TermsWords } from "./words";

const MAX_FOUND = 8;
const ROW = "relative -mx-2 flex items-center gap-3 px-2 py-3 hover:bg-wash";

type Open = (scope: Scope) => void;

export function Terms(): ReactNode {
  const t = useTranslations("desk.terms");
  const list = useDesk<TermsList>("terms");
  const [open, setOpen] = useState<Scope>();
  return (
    <div className="max-w-3xl space-y-4">
      <DefaultsNotice leadsTo="documents" />
      <ul className="list-disc space-y-1 pl-6 text-muted text-sm">
        <li>{t("whichFirst")}</li>
        <li>{t("advanceHint")}</li>
        <li>{t("ordersKeep")}</li>
      </ul>
      <Loaded from={list}>
        {({ kinds, products }) => {
          const isSold = ({ kind, reach }: DeskTerms): boolean =>
            reach.length > 0 || products.some((product) => product.kind === kind);
          const [sold, others] = [kinds.filter(isSold), kinds.filter((one) => !isSold(one))];
          return (
            <>
              {sold.length > 0 && (
                <Panel title={t("sold")}>
                  <Rows rows={sold} onOpen={setOpen} />
                </Panel>
              )}
              {sold.length > 0 && (
                <Panel title={t("products")} hint={t("productsHint")}>
                  <Rows rows={products} onOpen={setOpen} />
                  <ProductFinder onOpen={setOpen} />
                </Panel>
              )}
              {others.length > 0 && (
                <Panel title={t("unsold")} hint={t("unsoldHint")}>
                  <Rows rows={others} onOpen={setOpen} />
                </Panel>
              )}
            </>
          );
        }}
      </Loaded>
      {open && <TermsSheet scope={open} onClose={() => setOpen(undefined)} />}
    </div>
  );
}

function Rows({ rows, onOpen }: { rows: DeskTerms[]; onOpen: Open }): ReactNode {
  const t = useTranslations("desk");
  const locale = useLocale();
  return (
    <ul className="divide-y empty:hidden">
      {rows.map(({ kind, code, title, own, inherited, reach }) => (
        <li key={`${kind} ${code}`} className={ROW}>
          <div className="wrap-anywhere min-w-0 flex-1 space-y-1.5">
            <div className="flex flex-wrap items-center gap-2">
              <Opener onClick={() => onOpen({ kind, code })}>
                {code ? (title?.[locale] ?? code) : t(`import.kinds.${kind}`)}
              </Opener>
              {code ? (
                <span className="text-muted text-xs">{`${t(`products.kinds.${kind}`)} · ${code}`}</span>
              ) : (
                <Badge tone={own ? "good" : "plain"}>{t(own ? "terms.yours" : "terms.defaults")}</Badge>
              )}
            </div>
            <TermsWords terms={own ?? inherited} reach={reach} locale={locale} />
          </div>
          <ChevronRight className="text-muted" />
        </li>
      ))}
    </ul>
  );
}

function ProductFinder({ onOpen }: { onOpen: Open }): ReactNode {
  const t = useTranslations("desk.terms");
  const [typed, setTyped] = useState("");
  const q = useDebounced(typed.trim(), TYPING_MS);
  return (
    <div className="pt-2">
      <Field
        type="search"
        label={t("find")}
        placeholder={t("findExample")}
        maxLength={100}
        value={typed}
        onChange={({ target }) => setTyped(target.value)}
      />
      {q && <Found q={q} onOpen={onOpen} />}
    </div>
  );
}

function Found({ q, onOpen }: { q: string; onOpen: Open }): ReactNode {
  const t = useTranslations("desk");
  const locale = useLocale();
  return (
    <Loaded from={useDesk<Page<DeskProduct>>("products", { q })}>
      {({ items, pages }) => {
        // A train is listed once for each stretch, and all of them share its terms, so keep one.
        const found = [...new Map(items.map((item) => [`${item.kind} ${item.code}`, item]))];
        return (
          <>
            <ul className="divide-y text-sm">
              {found.slice(0, MAX_FOUND).map(([key, { kind, code, title }]) => (
                <li key={key} className={ROW}>
                  <div className="wrap-anywhere min-w-0 flex-1">
                    <Opener onClick={() => onOpen({ kind, code })}>{title[locale]}</Opener>
                    <Note>{`${t(`products.kinds.${kind}`)} · ${code}`}</Note>
                  </div>
                  <ChevronRight className="text-muted" />
                </li>
              ))}
            </ul>
            <p role="status" className="mt-2 text-muted text-sm empty:hidden">
              {found.length === 0 && t("terms.notFound")}
              {(found.length > MAX_FOUND || pages > 1) && t("terms.moreFound")}
            </p>
          </>
        );
      }}
    </Loaded>
  );
}
