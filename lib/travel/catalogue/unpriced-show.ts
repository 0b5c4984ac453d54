// Shows with no price, among a result's items and apart from them. Pages import this file, so it loads no schema.
import { dayOf } from "@/lib/platform/time";
import type { Unpriced, UnpricedShow } from "./offer";

export type { UnpricedShow };

export const isUnpricedShow = (item: unknown): item is UnpricedShow =>
  Object(item).kind === "concert" && "details" in Object(item) && !("price" in Object(item));

type Found = { items: unknown[]; unpriced?: Unpriced[] };

/** Moves unpriced shows into `items`, where a turn and a card treat them like any result. It undoes `showsApart`. */
export function showsAmongItems<Result extends Found>(result: Result): Result {
  if (!result.unpriced?.some(({ show }) => show)) return result;
  const items = [...result.items];
  for (const { show, position = items.length } of result.unpriced) if (show) items.splice(position, 0, show);
  const rest = result.unpriced.filter(({ show }) => !show);
  return { ...result, items, unpriced: rest.length > 0 ? rest : undefined };
}

/** Moves unpriced shows out of `items`, for API clients, which were promised that every item has a price. */
export function showsApart<Result extends Found>(result: Result): Result {
  const shows = result.items.flatMap((show, position) => {
    if (!isUnpricedShow(show)) return [];
    const { source, url, details } = show;
    const title = [show.title, details.genre, details.venue, dayOf(show.start)].filter(Boolean).join(" · ");
    return { source, title, url, show, position };
  });
  if (shows.length === 0) return result;
  const items = result.items.filter((item) => !isUnpricedShow(item));
  return { ...result, items, unpriced: [...shows, ...(result.unpriced ?? [])] };
}
