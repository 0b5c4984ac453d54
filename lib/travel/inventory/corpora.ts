import { and, eq, sql } from "drizzle-orm";
import { products } from "@/db/schema/inventory";
import type { Corpus } from "@/lib/platform/search/corpus";
import type { OfferKind } from "../catalogue/offer";
import { meaningTextsOf } from "../catalogue/product";

function corpusOf(name: "tour" | "hotel"): Corpus {
  const { kind, title, details } = products;
  const wording = sql<string>`${products.wording}`;
  return {
    name,
    table: products,
    scope: and(eq(kind, name), eq(products.onSale, true)),
    wording,
    async read(db, where) {
      const rows = await db.selectDistinctOn([wording], { wording, kind, title, details }).from(products).where(where);
      return rows.map((row) => ({ wording: row.wording, texts: meaningTextsOf(row) }));
    },
  };
}

export const TOURS = corpusOf("tour");

/** The kinds that are searched by meaning as well as by keyword. */
export const PRODUCT_CORPORA: Partial<Record<OfferKind, Corpus>> = { tour: TOURS, hotel: corpusOf("hotel") };
