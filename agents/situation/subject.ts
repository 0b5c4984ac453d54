import { isDeepStrictEqual } from "node:util";
import { formatArg } from "@/lib/conversation/coordinator/format-arg";
import { placeById, toPlace } from "@/lib/travel/places";
import type { Place } from "@/lib/travel/places/place";
import { ROUTE, type Search } from "./alternatives";
import type { Situation } from "./situation";
import { WORDING } from "./wording";

export function argInWords(
  { skill, args }: Search,
  name: string,
  { registry, locale, today }: Situation,
): string | undefined {
  const specs = registry.skill(skill).args;
  // A place that was named in the other language is said in this one.
  const known = specs[name]?.kind === "place" ? placeById((args[name] as Place | undefined)?.id ?? "") : undefined;
  return args[name] === undefined
    ? undefined
    : formatArg(specs, name, known ? toPlace(known, locale) : args[name], locale, today);
}

/** What a search is about, in words: "Trains from Beijing to Shanghai on Sat, Jan 9". */
export function subjectOf(search: Search, situation: Situation): string {
  const { registry, locale } = situation;
  const [artist, from, to, city, date, endDate] = ["artist", "from", "to", "city", "date", "endDate"].map((name) =>
    argInWords(search, name, situation),
  );
  const onward = argInWords(search, "onward", situation);
  const stops = to && onward ? [to, onward].join(locale === "zh" ? "、" : ", ") : to;
  // A trip may start in its first city.
  const isThere = registry.skill(search.skill).expansion && to && (from ? from === to : search.args.start);
  const title = registry.skill(search.skill).title[locale];
  return WORDING.subject({
    title,
    artist,
    from: isThere ? undefined : from,
    to: isThere ? undefined : stops,
    city: isThere ? stops : city,
    date,
    endDate: endDate === date ? undefined : endDate,
  })[locale];
}

export const isWithChange = (asked: Search, tried: Search): boolean => tried.skill === ROUTE && asked.skill !== ROUTE;

/** How a second try differs from what was asked, worked out from the two and never from a model's word. */
export function changesBetween(asked: Search, tried: Search, situation: Situation): string[] {
  const { registry, locale } = situation;
  if (isWithChange(asked, tried)) return [WORDING.withChanges[locale]];
  const [before, after] = [registry.skill(asked.skill), registry.skill(tried.skill)];
  const labels = { ...before.args, ...after.args };
  const labelOf = (name: string): string => labels[name]?.label[locale] ?? name;

  const changed = Object.keys(tried.args).filter((name) => !isDeepStrictEqual(asked.args[name], tried.args[name]));
  const dropped = Object.keys(asked.args).filter((name) => tried.args[name] === undefined && after.args[name]);
  return [
    ...(before === after ? [] : [WORDING.switchTo(after.title[locale])[locale]]),
    ...changed.map((name) => WORDING.setting(labelOf(name), argInWords(tried, name, situation) ?? "")[locale]),
    ...(dropped.length > 0 ? [WORDING.without(dropped.map(labelOf))[locale]] : []),
  ];
}
