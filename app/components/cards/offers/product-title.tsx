// Links a row of a card to its product's page. The page is looked up each time, so an old thread shows today's photo.
import Link from "next/link";
import type { ReactNode } from "react";
import useSWR from "swr";
import type { OfferOf } from "@/lib/travel/catalogue/offer";
import { type Photo, photoPath } from "@/lib/travel/photos/photo";
import { type PageKind, productPath } from "@/lib/travel/storefront/paths";
import { getJson } from "../../api";
import { useShop } from "../../shell/brand";

type Paged = OfferOf<PageKind>;

/** A row's title. `among` are all the offers of its card, which share one request. */
export function ProductTitle({ offer, among }: { offer: Paged; among: Paged[] }): ReactNode {
  const codes = new Set(among.flatMap(({ source, code }) => (source === "operator" ? code : [])));
  const query = new URLSearchParams([["kind", offer.kind], ...[...codes].map((code) => ["code", code])]);
  const url = useShop() && offer.source === "operator" ? `/api/product-pages?${query}` : null;
  const { data } = useSWR(url, getJson<{ code: string; cover?: Photo }[]>, { revalidateOnFocus: false });
  const page = data?.find(({ code }) => code === offer.code);
  const nights = offer.kind === "hotel" ? `&nights=${offer.details.nights}` : "";
  return (
    <h4 className="font-medium text-[15px] leading-snug">
      {page ? (
        <Link
          href={`${productPath(offer)}?date=${offer.start.slice(0, 10)}${nights}`}
          prefetch={false}
          className="flex w-fit items-center gap-2.5 text-accent underline decoration-accent/35 underline-offset-3"
        >
          {page.cover && (
            <img
              src={photoPath(page.cover.id, "small")}
              alt=""
              className="h-16 w-24 shrink-0 rounded-lg object-cover"
            />
          )}
          {offer.title}
        </Link>
      ) : (
        offer.title
      )}
    </h4>
  );
}
