// A row whose option is 儿童 or 单房差 rides on the adults' fare: it gives a price, and has no places of its own.
import type { Text } from "@/lib/platform/locale";
import { findChoice } from "@/lib/platform/text/choice";
import { KINDS } from "@/lib/travel/catalogue/kinds";
import type { OfferKind } from "@/lib/travel/catalogue/offer";
import { type FareDraft, SINGLE_SUPPLEMENT } from "@/lib/travel/catalogue/product";
import { isSoldByUnit } from "@/lib/travel/catalogue/quote";
import { BAND } from "./cells/ages";
import { plain } from "./cells/reader";

const CATEGORIES = ["child", "infant", "extra"] as const;
type Category = (typeof CATEGORIES)[number];

// The migration that folded the fares of release 0.1 goes by the same words.
const WHOLE_FARE = /成人|大人|亲子|家庭|[0-9一二两]大|[不已]?含.*房差|adult|family|incl/;
const EXTRA = /单?人?房差|单间差|single (?:room )?supp\w*/;
const INFANT = /婴幼?儿?|infants?|baby/;
const CHILD = /儿童|小孩|小童|孩童|child(?:ren)?(?:'s)?|\bkids?\b/;
const FILLERS = new RegExp(
  `${BAND.source}|${EXTRA.source}|${INFANT.source}|${CHILD.source}|成人|大人|adults?|[票价]|\\b(?:ticket|fare|price)\\b|[^\\p{L}\\p{N}]`,
  "gu",
);

export function categoryOf(kind: OfferKind, name?: Text): Category | undefined {
  const text = name ? plain(name.zh) : "";
  if (!text || WHOLE_FARE.test(text)) return undefined;
  if (EXTRA.test(text)) return "extra";
  if (isSoldByUnit({ kind })) return undefined;
  if (INFANT.test(text)) return "infant";
  return CHILD.test(text) ? "child" : undefined;
}

/** The class that a name speaks of: 二等座(儿童) and 二等座 have one, and 儿童票 has none. */
function classOf(kind: OfferKind, { seat }: FareDraft): string {
  const rest = seat.replace(FILLERS, " ").replace(/ +/g, " ").trim();
  const classes = KINDS[kind].classes ?? {};
  return findChoice(classes, seat) ?? findChoice(classes, rest) ?? rest;
}

/** What an adults' fare takes of a product's riders: of each category, the one of its class or else the cheapest. */
export function ridersOf(kind: OfferKind, adult: FareDraft, all: FareDraft[]): Map<Category, FareDraft> {
  const adults = all.filter(({ name }) => !categoryOf(kind, name));
  const named = new Set([...Object.keys(KINDS[kind].classes ?? {}), ...adults.map((fare) => classOf(kind, fare))]);
  named.delete("");
  const taken = new Map<Category, FareDraft>();
  for (const category of CATEGORIES) {
    const riders = all
      .filter(({ name, price }) => categoryOf(kind, name) === category && price.currency === adult.price.currency)
      .sort((a, b) => a.price.amount - b.price.amount);
    const rider =
      riders.find((fare) => classOf(kind, fare) === classOf(kind, adult)) ??
      riders.find((fare) => !named.has(classOf(kind, fare)));
    if (rider) taken.set(category, rider);
  }
  return taken;
}

/** The adults' fares, each with its riders' prices. A price in the adults' own row goes first. */
export function foldRiders(kind: OfferKind, all: FareDraft[]): FareDraft[] {
  const adults = all.filter(({ name }) => !categoryOf(kind, name));
  if (adults.length === all.length) return all;
  return adults.map((adult) => {
    const riders = ridersOf(kind, adult, all);
    const single = adult.extras?.some(({ id }) => id === SINGLE_SUPPLEMENT) ? undefined : riders.get("extra");
    return {
      ...adult,
      childPrice: adult.childPrice ?? riders.get("child")?.price.amount,
      infantPrice: adult.infantPrice ?? riders.get("infant")?.price.amount,
      extras: single?.name
        ? [{ id: SINGLE_SUPPLEMENT, name: single.name, price: single.price.amount }, ...(adult.extras ?? [])]
        : adult.extras,
    };
  });
}
