// Rules out tours in the wrong country. To an embedding model Egypt's pyramids are much like Xi'an's tombs, so the
// places in a wish are looked up in the gazetteer.
import { normalise } from "@/lib/platform/text/normalise";
import { type Described, documentOf } from "../catalogue/product";
import { isEverydayWord, type Location, placeById, placesAt } from "../places";
import { isChinese } from "../places/spelling";

/**
 * The least population of a town that is recognised in a wish. Smaller ones share names with too many ordinary words.
 */
const WELL_KNOWN = 500_000;

const words = new Intl.Segmenter("zh", { granularity: "word" });

/** Whether the wish names places, and none of these products starts in or speaks of the same country. */
export function isElsewhere(wish: string, products: Described[]): boolean {
  const countries = placesIn(wish, isWellKnown).map(({ country }) => country);
  const isThere = (place?: Location): boolean => !!place && countries.includes(place.country);
  const startsThere = ({ cityId }: Described): boolean => isThere(placeById(cityId ?? ""));
  const goesThere = (product: Described): boolean =>
    placesIn(Object.values(documentOf(product)).flat().join(" | "), isUnmistakable).some(isThere);
  return countries.length > 0 && !products.some(startsThere) && !products.some(goesThere);
}

function isWellKnown({ kind, population }: Location): boolean {
  return kind === "country" || kind === "region" || population >= WELL_KNOWN;
}

/** Whether a name surely means the place. Many English words are also the names of small towns. */
function isUnmistakable(place: Location, said: string): boolean {
  return isChinese(said) || isWellKnown(place);
}

function placesIn(written: string, counts: (place: Location, said: string) => boolean): Location[] {
  const text = normalise(written);
  const starts = [...words.segment(text)].map(({ index }) => index);
  return starts.flatMap((start) => {
    const match = placesAt(text, start).find(({ end }) => end === text.length || starts.includes(end));
    const said = text.slice(start, match?.end);
    const place = match?.places[0];
    return place && (isChinese(said) || !isEverydayWord(said)) && counts(place, said) ? [place] : [];
  });
}
