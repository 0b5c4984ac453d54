// A row whose option is 儿童 or 单房差 rides on the adults' fare: it gives a price, and has no places of its own.
import { findChoice } from "@/lib/platform/text/choice";
import { KINDS } from "@/lib/travel/catalogue/kinds";
import type { OfferKind } from "@/lib/travel/catalogue/offer";
import type { FareDraft } from "@/lib/travel/catalogue/product";
import { isSoldByUnit, SINGLE_SUPPLEMENT } from "@/lib/travel/catalogue/quote";
import { BAND } from "./cells/ages";

type Category = "child" | "infant" | "extra";

// The migration that folded the fares of release 0.1 goes by the same words.
const WHOLE_FARE = /成人|大人|亲子|家庭|[0-9一二两]大|[不已]?含.*房差|adult|family|incl/;
const EXTRA = /单?人?房差|单间差|single (?:room )?supp\w*/;
const INFANT = /婴幼?儿?|infants?|baby/;
const CHILD = /儿童|小孩|小童|孩童|child(?:ren)?(?:'s)?|\bkids?\b/;
const FILLERS = new RegExp(
  `${BAND.source}|${EXTRA.source}|${INFANT.source}|${CHILD.source}|成人|大人|adults?|[票价]|\\b(?:ticket|fare|price)\\b|[^\\p{L}\\p{N}]`,
  "gu",
);

/** Of a seat, which is its name in plain text. */
export function categoryOf(kind: OfferKind, text: string): Category | undefined {
  if (WHOLE_FARE.test(text)) return undefined;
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

/** The riders that may go with an adults' fare: those of its class, and then those of none, the cheapest first. */
function ridersOf(kind: OfferKind, adult: FareDraft, all: FareDraft[]): FareDraft[] {
  const adults = all.filter(({ seat }) => !categoryOf(kind, seat));
  const named = new Set([...Object.keys(KINDS[kind].classes ?? {}), ...adults.map((fare) => classOf(kind, fare))]);
  named.delete("");
  const riders = all
    .filter(({ seat, price }) => categoryOf(kind, seat) && price.currency === adult.price.currency)
    .sort((a, b) => a.price.amount - b.price.amount);
  const own = riders.filter((fare) => classOf(kind, fare) === classOf(kind, adult));
  return [...own, ...riders.filter((fare) => !named.has(classOf(kind, fare)))];
}

/** A price in the adults' own row goes before any rider. */
function takenBy(kind: OfferKind, adult: FareDraft, all: FareDraft[]): Partial<Record<Category, FareDraft>> {
  const riders = ridersOf(kind, adult, all);
  const first = (category: Category, own: unknown): FareDraft | undefined =>
    own === undefined ? riders.find(({ seat }) => categoryOf(kind, seat) === category) : undefined;
  return {
    child: first("child", adult.childPrice),
    infant: first("infant", adult.infantPrice),
    extra: first(
      "extra",
      adult.extras?.find(({ id }) => id === SINGLE_SUPPLEMENT),
    ),
  };
}

/** The seats of a product's riders that no adults' fare takes: for want of one, or because it has such a price already. */
export function strayRiders(kind: OfferKind, all: FareDraft[]): { seat: string; hasAdult: boolean }[] {
  const adults = all.filter(({ seat }) => !categoryOf(kind, seat));
  const taken = adults.flatMap((adult) => Object.values(takenBy(kind, adult, all)));
  return all
    .filter((fare) => !adults.includes(fare) && !taken.includes(fare))
    .map((fare) => ({ seat: fare.seat, hasAdult: adults.some((adult) => ridersOf(kind, adult, all).includes(fare)) }));
}

/** The adults' fares, each with its riders' prices. */
export function foldRiders(kind: OfferKind, all: FareDraft[]): FareDraft[] {
  const adults = all.filter(({ seat }) => !categoryOf(kind, seat));
  if (adults.length === all.length) return all;
  return adults.map((adult) => {
    const { child, infant, extra: single } = takenBy(kind, adult, all);
    return {
      ...adult,
      childPrice: child?.price.amount ?? adult.childPrice,
      infantPrice: infant?.price.amount ?? adult.infantPrice,
      extras: single?.name
        ? [{ id: SINGLE_SUPPLEMENT, name: single.name, price: single.price.amount }, ...(adult.extras ?? [])]
        : adult.extras,
    };
  });
}
