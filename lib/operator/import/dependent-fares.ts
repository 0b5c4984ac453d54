// A dependent fare is a row whose option is a child's, an infant's or a supplement (儿童, 婴儿, 单房差). It has no places of
// its own, and only gives a price to the adults' fare.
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

/** Which kind of dependent fare a seat's plain name means, or nothing for an adults' fare. */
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

/** The dependent fares that may go with an adults' fare: those of its class, then those of none, the cheapest first. */
function dependentsOf(kind: OfferKind, adult: FareDraft, all: FareDraft[]): FareDraft[] {
  const adults = all.filter(({ seat }) => !categoryOf(kind, seat));
  const named = new Set([...Object.keys(KINDS[kind].classes ?? {}), ...adults.map((fare) => classOf(kind, fare))]);
  named.delete("");
  const dependents = all
    .filter(({ seat, price }) => categoryOf(kind, seat) && price.currency === adult.price.currency)
    .sort((a, b) => a.price.amount - b.price.amount);
  const own = dependents.filter((fare) => classOf(kind, fare) === classOf(kind, adult));
  return [...own, ...dependents.filter((fare) => !named.has(classOf(kind, fare)))];
}

/** The dependent fare that an adults' fare takes for each category. A price in its own row wins over any. */
function takenBy(kind: OfferKind, adult: FareDraft, all: FareDraft[]): Partial<Record<Category, FareDraft>> {
  const dependents = dependentsOf(kind, adult, all);
  const first = (category: Category, own: unknown): FareDraft | undefined =>
    own === undefined ? dependents.find(({ seat }) => categoryOf(kind, seat) === category) : undefined;
  return {
    child: first("child", adult.childPrice),
    infant: first("infant", adult.infantPrice),
    extra: first(
      "extra",
      adult.extras?.find(({ id }) => id === SINGLE_SUPPLEMENT),
    ),
  };
}

/**
 * The dependent fares that no adults' fare takes: either there is none, or it has such a price already (`hasAdult`).
 */
export function strayDependents(kind: OfferKind, all: FareDraft[]): { seat: string; hasAdult: boolean }[] {
  const adults = all.filter(({ seat }) => !categoryOf(kind, seat));
  const taken = adults.flatMap((adult) => Object.values(takenBy(kind, adult, all)));
  return all
    .filter((fare) => !adults.includes(fare) && !taken.includes(fare))
    .map((fare) => ({
      seat: fare.seat,
      hasAdult: adults.some((adult) => dependentsOf(kind, adult, all).includes(fare)),
    }));
}

/** The adults' fares, each with the prices of its dependent fares. */
export function foldDependents(kind: OfferKind, all: FareDraft[]): FareDraft[] {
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
