import { Clock, MapPin, Users } from "lucide-react";
import type { Metadata } from "next";
import Link from "next/link";
import { notFound, redirect } from "next/navigation";
import { getLocale, getTranslations } from "next-intl/server";
import { cache, type ReactNode } from "react";
import { formatMoney } from "@/lib/platform/money";
import { publicUrl } from "@/lib/platform/public-url";
import { userText } from "@/lib/platform/text/user-text";
import { dayIn } from "@/lib/platform/time";
import { photoPath } from "@/lib/travel/photos/photo";
import { cheapestOf } from "@/lib/travel/storefront/days";
import { listPath, type PageKind, productPath } from "@/lib/travel/storefront/paths";
import { Choice, mergedInto, type ProductPage, readProductPage } from "@/lib/travel/storefront/product-page";
import { productData, toJsonLd } from "@/lib/travel/storefront/structured-data";
import { Fact } from "../components/cards/offers/fact";
import { HotelGrade } from "../components/cards/offers/hotel-grade";
import { Contact } from "../components/store/contact";
import { FromPrice } from "../components/store/shelf";
import { askAbout } from "../components/store/suggestions";
import { buttonStyle } from "../components/ui/button";
import { pageRuntime } from "../page-runtime";
import { pageTitle, storefront } from "../storefront";
import { AskLink } from "./actions";
import { Calendar } from "./calendar";
import { Fares } from "./fares";
import { Gallery } from "./gallery";
import { Particulars } from "./particulars";

interface Props {
  params: Promise<{ code: string }>;
  searchParams: Promise<Record<string, unknown>>;
}

const MAX_DESCRIPTION = 200;

/** The product code in a segment of the address, which Next passes on still percent-encoded. */
function codeIn(segment: string): string | undefined {
  try {
    return userText(200).parse(decodeURIComponent(segment)).toUpperCase();
  } catch {
    return undefined;
  }
}

/** Cached for the request, so that the page and its metadata read the product once between them. */
const readOnce = cache(async (kind: PageKind, code: string, date: string | undefined, nights: number) =>
  readProductPage(await pageRuntime(), { kind, code }, { date, nights }, await getLocale()),
);

/** The product at this segment of an address, or the one that it was merged into. */
export async function findProduct(kind: PageKind, segment: string, query: unknown) {
  const [shop, runtime, code] = [await storefront(), await pageRuntime(), codeIn(segment)];
  if (!shop || !code) return undefined;
  const { date, nights } = Choice.parse(query);
  const own = await readOnce(kind, code, date, nights);
  const heir = own ? undefined : await mergedInto(runtime, kind, code);
  const page = heir ? await readOnce(kind, heir, date, nights) : own;
  return page && { shop, page, now: runtime.now(), site: publicUrl(runtime.config), asked: date, heir };
}

type Found = NonNullable<Awaited<ReturnType<typeof findProduct>>>;

async function read(kind: PageKind, { params, searchParams }: Props): Promise<Found> {
  const found = (await findProduct(kind, (await params).code, await searchParams)) ?? notFound();
  return found.heir ? redirect(productPath({ kind, code: found.heir })) : found;
}

/** For a link's preview: the price, and the seller's own words. */
async function describe({ lead, days }: ProductPage): Promise<string> {
  const [t, locale] = await Promise.all([getTranslations(), getLocale()]);
  const cheapest = cheapestOf(days.filter(({ available }) => available > 0));
  const price = cheapest && formatMoney(cheapest.price, locale);
  const parts = [
    price && t.markup("store.from", { kind: lead.kind, price, b: (words) => words }),
    lead.details.city.name,
    ...(lead.kind === "tour"
      ? [t("offers.days", { count: lead.details.days }), lead.details.summary || lead.details.route]
      : [lead.details.address, ...lead.details.amenities]),
  ];
  return [...parts.filter(Boolean).join(" · ")].slice(0, MAX_DESCRIPTION).join("");
}

export function productMetadata(kind: PageKind): (props: Props) => Promise<Metadata> {
  return async (props) => {
    const { shop, page, site } = await read(kind, props);
    const [url, description] = [site + productPath(page.lead), await describe(page)];
    const picture = page.photos[0] ?? shop.logo;
    const images = picture && site + photoPath(picture.id, "preview");
    return {
      title: await pageTitle(page.lead.title),
      description,
      alternates: { canonical: url },
      openGraph: { type: "website", siteName: shop.name, title: page.lead.title, description, url, images },
    };
  };
}

export function productPage(kind: PageKind): (props: Props) => Promise<ReactNode> {
  return async function Page(props) {
    return <Product {...(await read(kind, props))} />;
  };
}

export async function Product({ shop, page, now, site, asked }: Found): Promise<ReactNode> {
  const [t, locale] = await Promise.all([getTranslations(), getLocale()]);
  const { lead, days, date } = page;
  const { kind } = lead;
  const today = dayIn(now, shop.hours.zone);
  const cheapest = cheapestOf(days.filter(({ available }) => available > 0));
  const price = cheapest && <FromPrice kind={kind} price={formatMoney(cheapest.price, locale)} />;
  const opening = date ? { ...askAbout(lead, asked === date, today, locale), focus: lead.id } : undefined;
  return (
    <div className="grid grid-cols-1 items-start gap-x-10 gap-y-6 max-lg:pb-16 lg:grid-cols-[minmax(0,1fr)_26rem] lg:grid-rows-[auto_1fr]">
      <div className="space-y-4">
        <Gallery photos={page.photos} title={lead.title} />
        <div className="px-1">
          <Link href={listPath(kind)} prefetch={false} className="text-accent text-sm hover:underline">
            {t(`store.kinds.${kind}`)}
          </Link>
          <h1 className="mt-1 font-semibold font-serif text-2xl sm:text-3xl">{lead.title}</h1>
          <div className="mt-1">
            {lead.kind === "hotel" && <HotelGrade stars={lead.details.stars} rating={lead.details.rating} />}
            <Fact icon={MapPin} text={lead.details.city.name} />
            {lead.kind === "tour" && (
              <>
                <Fact icon={Clock} text={t("offers.days", { count: lead.details.days })} />
                <Fact
                  icon={Users}
                  text={!!lead.details.minGroup && t("offers.tour.minGroup", { count: lead.details.minGroup })}
                />
              </>
            )}
          </div>
          <p className="mt-1 text-muted text-sm empty:hidden max-lg:hidden">{price}</p>
          {lead.kind === "tour" && (
            <p className="mt-3 whitespace-pre-line leading-relaxed empty:hidden">{lead.details.summary}</p>
          )}
        </div>
      </div>
      <section
        id="dates"
        aria-labelledby="dates-title"
        className="scroll-mt-3 space-y-3 rounded-2xl border bg-card p-3 shadow-card sm:p-4 lg:row-span-2"
      >
        <h2 id="dates-title" className="px-1 font-semibold font-serif text-xl">
          {t(`store.dates.${kind}`)}
        </h2>
        {date ? (
          <>
            {asked && asked !== date && (
              <p className="rounded-lg bg-caution-wash p-2 text-caution text-sm">{t("store.dayGone")}</p>
            )}
            <Calendar {...page} date={date} today={today} />
            <Fares {...page} date={date} today={today} />
          </>
        ) : (
          <p className="px-1 text-muted text-sm">{t("store.noDates")}</p>
        )}
        <div className="flex items-center gap-2 max-lg:fixed max-lg:inset-x-0 max-lg:bottom-0 max-lg:z-10 max-lg:border-t max-lg:bg-card max-lg:px-4 max-lg:py-2.5 print:hidden">
          <p className="mr-auto text-muted text-xs lg:hidden">{price}</p>
          <AskLink opening={opening} className={`${buttonStyle("plain")} lg:w-full`}>
            {t("store.ask")}
          </AskLink>
          {cheapest && (
            <a href="#dates" className={`${buttonStyle("primary")} lg:hidden`}>
              {t("store.chooseDay")}
            </a>
          )}
        </div>
      </section>
      <div className="space-y-6">
        <Particulars {...page} today={today} />
        <Contact shop={shop} now={now} />
      </div>
      <script type="application/ld+json">{toJsonLd(productData(page, await describe(page), shop, site))}</script>
    </div>
  );
}
