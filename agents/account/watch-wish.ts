// Turns a search, or a row of its card, into the wish that a watch stores.
import { findShown, isOffer } from "@/lib/conversation/chat/screen";
import type { Args } from "@/lib/conversation/coordinator/args";
import type { Skill } from "@/lib/conversation/coordinator/skill";
import { isWatchable, type WatchKind } from "@/lib/conversation/watches/watch";
import type { Wish } from "@/lib/conversation/watches/wish";
import type { Locale } from "@/lib/platform/locale";
import { addDays, type Day, dayOf } from "@/lib/platform/time";
import { fareNameOf } from "@/lib/travel/catalogue/describe";
import type { Offer } from "@/lib/travel/catalogue/offer";
import { keyOf, type Place } from "@/lib/travel/places/place";
import type { Search } from "../situation/alternatives";
import { briefAfter } from "../situation/brief";
import type { Situation } from "../situation/situation";
import { argInWords, subjectOf } from "../situation/subject";
import { offerIn, searchOf, waysOf } from "../situation/watchable";

/** A search, narrowed to one row if there is a `row`, and to that row's one fare if `isOneFare`. */
export interface Target extends Search {
  row?: Offer;
  isOneFare?: boolean;
  /** The wish of an existing watch whose limit is to change. */
  wish?: Wish;
}

/** What to watch for the rows with these ids. The ids of all of a row's fares mean that row at any fare. */
export function targetsAt(ids: string[], { screen }: Situation): Target[] {
  const shown = ids.flatMap((id) => findShown(screen, id) ?? []);
  return shown.flatMap(({ card, row, item }, at): Target | Target[] => {
    const isWhole = row.items.length > 1 && row.items.every((fare) => isOffer(fare) && ids.includes(fare.id));
    const isRepeat = isWhole && shown.findIndex((one) => one.card === card && one.row.number === row.number) < at;
    const offer = offerIn(item);
    if (!offer || !isWatchable(offer.kind) || isRepeat) return [];
    // A calendar's row stands for its day, whichever service is cheapest then.
    if (card.skill === "fares") return waysOf(offer, card);
    const search = card.skill === offer.kind ? { skill: card.skill, args: card.args } : searchOf(offer);
    return { ...search, row: offer, isOneFare: !isWhole };
  });
}

function argsOf({ args, row, isOneFare }: Target, skill: Skill): Args {
  if (!row) return args;
  const day = row.kind === "hotel" ? {} : { date: dayOf(row.start), endDate: undefined };
  const own = Object.entries({ code: row.code, ...(isOneFare && { seat: row.seat }) });
  const declared = own.filter(([name, value]) => skill.args[name]?.schema.safeParse(value).success);
  return { ...args, ...day, ...Object.fromEntries(declared), maxPrice: undefined, minPrice: undefined };
}

/**
 * The inventory query for a search. It has the skill's arguments under their own names, except for places, a stay's
 * nights and a show's genre.
 */
function queryOf(target: Target, { nights, genre, ...args }: Args, skill: Skill): Wish["query"] {
  const { row, isOneFare } = target;
  const places = (["from", "to", "city"] as const).map((name) => [name, args[name] && keyOf(args[name] as Place)]);
  const genres = skill.args.genre?.kind === "choice" ? skill.args.genre.choices : {};
  return {
    ...args,
    ...Object.fromEntries(places),
    ...(typeof nights === "number" && !args.endDate && { endDate: addDays(args.date as Day, nights) }),
    ...(typeof genre === "string" && { query: genres[genre]?.label.en }),
    ...(row && { code: row.code }),
    ...(row && isOneFare && { seat: row.seat }),
    kind: target.skill as WatchKind,
    exact: true,
  };
}

/** A watch's title: "Trains from Beijing to Shanghai on Sat, Jan 9 (G1, Second class, 2 people)". */
function titleOf(target: Target, args: Args, situation: Situation): string {
  const { registry, locale } = situation;
  const { skill, row, isOneFare } = target;
  const search = { skill, args };
  const filters = Object.entries(registry.skill(skill).args).flatMap(([name, { kind, label, limit }]) => {
    const said = args[name] === undefined || row ? undefined : argInWords(search, name, situation);
    if (said && (kind === "code" || name === "query" || (limit && kind === "choice"))) return said;
    return said && limit && kind !== "price" ? `${label[locale]} ${said}` : [];
  });
  const count = Number(args.count ?? 1);
  const notes = [
    row && (row.kind === "train" || row.kind === "flight" ? row.code : row.title),
    row && isOneFare && fareNameOf(row),
    ...filters,
    count > 1 && { zh: `${count}人`, en: `${count} people` }[locale],
  ].filter(Boolean);
  const subject = subjectOf(search, situation);
  if (notes.length === 0) return subject;
  return { zh: `${subject}（${notes.join("，")}）`, en: `${subject} (${notes.join(", ")})` }[locale];
}

export function wishFor(target: Target, situation: Situation): Omit<Wish, "until"> {
  if (target.wish) return { ...target.wish, was: undefined, locale: situation.locale };
  const skill = situation.registry.skill(target.skill);
  const args = argsOf(target, skill);
  const titleIn = (locale: Locale): string => titleOf(target, args, { ...situation, locale });
  const step = { id: "", skill: skill.id, args, missing: [], after: [], state: "completed" as const };
  return {
    query: queryOf(target, args, skill),
    title: { zh: titleIn("zh"), en: titleIn("en") },
    locale: situation.locale,
    args,
    brief: briefAfter([step], situation),
  };
}
