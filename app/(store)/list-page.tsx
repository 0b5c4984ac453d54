import type { Metadata } from "next";
import Link from "next/link";
import { notFound } from "next/navigation";
import { getLocale, getTranslations } from "next-intl/server";
import type { ReactNode } from "react";
import { z } from "zod";
import { dayIn } from "@/lib/platform/time";
import type { PageKind } from "@/lib/travel/storefront/paths";
import { readShelf } from "@/lib/travel/storefront/shelves";
import { Contact } from "../components/store/contact";
import { ShelfCards } from "../components/store/shelf";
import { buttonStyle } from "../components/ui/button";
import { pageRuntime } from "../page-runtime";
import { pageTitle, storefront } from "../storefront";

const PAGE_SIZE = 24;
const PageNumber = z.coerce.number().int().min(1).max(10_000).catch(1);

export function listTitle(kind: PageKind): () => Promise<Metadata> {
  return async () => ({ title: await pageTitle((await getTranslations("store"))(`kinds.${kind}`)) });
}

/** All the shop's tours or hotels, of which the home page has room for only some. */
export function listPage(kind: PageKind): (props: { searchParams: Promise<{ page?: unknown }> }) => Promise<ReactNode> {
  return async function ListPage({ searchParams }) {
    const shop = (await storefront()) ?? notFound();
    const [runtime, locale, t] = await Promise.all([pageRuntime(), getLocale(), getTranslations("store")]);
    const page = PageNumber.parse((await searchParams).page);
    const { items, hasMore } = await readShelf(runtime, kind, locale, PAGE_SIZE, (page - 1) * PAGE_SIZE);
    const turn = (to: number, words: string): ReactNode => (
      <Link href={`?page=${to}`} prefetch={false} className={buttonStyle("plain")}>
        {words}
      </Link>
    );
    return (
      <div className="mx-auto max-w-4xl space-y-5">
        <h1 className="font-semibold font-serif text-2xl">{t(`kinds.${kind}`)}</h1>
        {items.length === 0 && <p className="text-muted">{t("empty")}</p>}
        <ShelfCards items={items} today={dayIn(runtime.now(), shop.hours.zone)} />
        <div className="flex justify-center gap-2 empty:hidden">
          {page > 1 && turn(page - 1, t("earlier"))}
          {hasMore && turn(page + 1, t("later"))}
        </div>
        <Contact shop={shop} now={runtime.now()} />
      </div>
    );
  };
}
