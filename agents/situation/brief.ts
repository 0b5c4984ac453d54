import type { Args } from "@/lib/conversation/coordinator/args";
import { type Brief, type BriefEdit, type BriefKey, editBrief } from "@/lib/conversation/coordinator/brief";
import type { Skill } from "@/lib/conversation/coordinator/skill";
import type { Step } from "@/lib/conversation/coordinator/step";
import type { Locale } from "@/lib/platform/locale";
import type { Money } from "@/lib/platform/money";
import { lengthOf } from "@/lib/travel/explore/criteria";
import { cityOf, placeById, toPlace, within } from "@/lib/travel/places";
import type { Place } from "@/lib/travel/places/place";
import type { Situation } from "./situation";
import { type Filled, get, isJourney, isOpenEnded, isSameCity, isStay, slotsOf, whereOf } from "./slots";

type Known = Pick<Situation, "brief" | "today">;

const lastStop = ({ to, onward }: Brief): Place | undefined => onward?.at(-1) ?? to;

/** Whether a skill finds journeys, or a calendar of their fares. */
function isTravel(skill: Skill): boolean {
  const { origin, destination } = slotsOf(skill);
  return isJourney(skill) || Boolean(origin && destination && skill.refer);
}

/** Whether a journey leads home from the trip's last stop. */
export function isWayBack(search: Filled, brief: Brief): boolean {
  const [from, to, date] = [get(search, "origin"), get(search, "destination"), get(search, "start")];
  if (!isTravel(search.skill) || (date && brief.date && date < brief.date)) return false;
  if (!from) return isSameCity(to, brief.from);
  return isSameCity(from, lastStop(brief)) && (brief.from && to ? isSameCity(to, brief.from) : !to || !brief.from);
}

/** Whether two journeys are the halves of a round trip, though their ends may not be known yet. */
export function isPair(out: Filled, back: Filled): boolean {
  const isSwapped = (a: Filled, b: Filled): boolean => get(a, "origin")?.name === get(b, "destination")?.name;
  return out.skill === back.skill && isJourney(out.skill) && isSwapped(out, back) && isSwapped(back, out);
}

/** All that the brief has for a skill, by the names of its arguments. The way back swaps the ends. */
export function factsFor(skill: Skill, { brief, today }: Known, isBack = false): Args {
  const { from, to, date, endDate, days, wishes, ...rest } = brief;
  const ahead = (day?: string): string | undefined => (day && day >= today ? day : undefined);
  const hasEnd = ahead(date) && ahead(endDate) && slotsOf(skill).end && !(isStay(skill) && endDate === date);
  const facts: Partial<Record<BriefKey, unknown>> = isBack
    ? { ...rest, from: lastStop(brief), to: from, date: ahead(endDate) }
    : {
        ...rest,
        from,
        to,
        date: ahead(date),
        endDate: hasEnd ? endDate : undefined,
        days: hasEnd || !days ? undefined : days - Number(isStay(skill)) || undefined,
        wishes: wishes?.join(", "),
      };
  const given = Object.entries(skill.args).flatMap(([name, { brief: key, schema }]) => {
    const value = facts[key as BriefKey];
    return value !== undefined && schema.safeParse(value).success ? [[name, value]] : [];
  });
  return Object.fromEntries(given);
}

/** The arguments that the brief adds to a search. A search about another place gets only the party and the origin. */
export function suppliedTo(search: Filled, known: Known, isBack = isWayBack(search, known.brief)): Args {
  const { skill, args } = search;
  if (skill.personal) return {};
  const { brief } = known;
  const [here, origin, start] = [whereOf(search), get(search, "origin"), get(search, "start")];
  const slots = slotsOf(skill);
  const isElsewhere = !isBack && here && brief.to && !isSameCity(here, brief.to);
  const isOtherStart = !isBack && origin && brief.from && !isSameCity(origin, brief.from) && here;
  // "Jay Chou's concerts" are wanted wherever they are.
  const isOwnSubject = !here && !needsPlace(skill) && (get(search, "name") ?? get(search, "topic")) && !slots.day;
  const hasLength = get(search, "end") ?? get(search, "day");
  const isWanted = (name: string): boolean => {
    const { brief: key, unless = "" } = skill.args[name] ?? {};
    if (args[name] !== undefined || args[unless] !== undefined) return false;
    if (key === "count") return (brief.count ?? 0) >= (skill.args[name]?.mattersFrom ?? 1);
    // The children are those of the brief's party, and of no other.
    if (key === "children")
      return get(search, "person") ? get(search, "person") === brief.count : isWanted(slots.person ?? "");
    if (key === "from") return !isSameCity(here, brief.from) || isBack;
    if (key === "date" && !slots.origin && isSameCity(here, brief.from)) return true;
    if (isElsewhere || isOwnSubject || (isOtherStart && brief.date)) return false;
    if (key === "to") return !isSameCity(origin, brief.to) || isBack;
    if (key === "endDate")
      return !hasLength && (!start || (isStay(skill) && start < (brief.endDate ?? "") && start >= (brief.date ?? "")));
    if (key === "days") return !hasLength;
    // Shows are few, so one day of a longer stay must not hide the rest.
    return key !== "date" || needsPlace(skill) || !slots.name || brief.endDate !== undefined;
  };
  const facts = factsFor(skill, known, isBack);
  // A trip that is given its first day keeps the length that the brief knows.
  if (skill.expansion && start && slots.day) facts[slots.day] = brief.days;
  return Object.fromEntries(Object.entries(facts).filter(([name, value]) => value !== undefined && isWanted(name)));
}

function needsPlace({ args }: Skill): boolean {
  return Object.values(args).some(({ kind, required }) => kind === "place" && required);
}

/** The brief with what these steps say of the trip. A value that a tool refused says nothing. */
export function briefAfter(
  steps: Step[],
  { brief, registry, locale }: Pick<Situation, "brief" | "registry" | "locale">,
): Brief {
  return steps.reduce((known, { skill: id, args, missing, insteadOf }, at) => {
    const skill = registry.skills.find((one) => one.id === id);
    if (!skill || skill.personal || insteadOf) return known;
    const held = Object.entries(args).filter(([name]) => !missing.includes(name));
    const search = { skill, args: Object.fromEntries(held) };
    const isBack =
      isWayBack(search, known) ||
      (steps[at - 1]?.skill === id && isPair({ skill, args: steps[at - 1]?.args ?? {} }, search));
    return briefWith(search, known, locale, isBack);
  }, brief);
}

function briefWith(search: Filled, brief: Brief, locale: Locale, isBack: boolean): Brief {
  const { skill } = search;
  const facts = factsOf(search, locale);
  const { to, date, count } = facts;
  // A party of another size has only the children that it names.
  const party = { count, children: facts.children ?? (count && count !== brief.count ? null : undefined) };
  const said = { ...facts, ...party };
  if (isBack) return editBrief(brief, { from: brief.from ?? to, endDate: date, ...party });
  if (isOpenEnded(skill)) {
    // A period that the trip does not fill, such as a month, says only roughly when.
    const span = lengthOf(date, said.endDate);
    const isRough = date && said.endDate && (!span || span !== (said.days ?? span));
    const cleared = editBrief(brief, { to: null, date: null, endDate: null, wishes: null });
    return editBrief(cleared, isRough ? { ...said, date: undefined, endDate: undefined } : said);
  }
  const isOnRoute = [brief.from, ...(brief.onward ?? [])].some((stop) => isSameCity(stop, to));
  const hasMoved = to && brief.to && !isSameCity(to, brief.to);
  const anew: BriefEdit = hasMoved ? { onward: null, date: null, endDate: null, budget: null, wishes: null } : {};
  if (skill.expansion) return editBrief(editBrief(brief, { ...anew, onward: null, wishes: null }), said);
  if (isTravel(skill)) {
    const keepsEnd = brief.endDate && (date ?? "") <= brief.endDate && (!hasMoved || date === brief.date);
    return editBrief(editBrief(brief, anew), { ...said, ...(keepsEnd && { endDate: brief.endDate }) });
  }
  // A look at the weather, or a night on the way, is no change of plan.
  const isGlance = !skill.refer;
  const isSettled = brief.from ?? brief.count ?? brief.days;
  // A question about the country that the trip is in is no change of plan either.
  const [area, stop] = [to, brief.to].map((place) => placeById(place?.id ?? ""));
  const isAround = hasMoved && isGlance && area && stop && within(stop, area);
  if (isOnRoute || isAround || (hasMoved && isGlance && isSettled)) return editBrief(brief, party);
  // A forecast's last day, or the last on which a tour may start, says nothing of how long one stays.
  const period = isStay(skill) ? { date, endDate: said.endDate, days: said.days } : { date };
  const isWithin =
    !hasMoved &&
    isSettled &&
    brief.date &&
    (isGlance || (brief.from && (date ?? brief.date) >= brief.date && (date ?? "") <= (brief.endDate ?? brief.date)));
  const gaps = brief.endDate || !period.endDate ? {} : { endDate: period.endDate };
  return editBrief(editBrief(brief, anew), { to, ...party, ...(isWithin ? gaps : period) });
}

function factsOf({ skill, args }: Filled, locale: Locale): Brief {
  const said: Record<string, unknown> = {};
  for (const [name, spec] of Object.entries(skill.args)) {
    const value = args[name];
    if (value === undefined) continue;
    if (spec.kind === "price" && spec.per === "person") {
      const each = value as Money;
      said.budget = { ...each, amount: each.amount * Number(get({ skill, args }, "person") ?? 1) };
    }
    if (!spec.brief) continue;
    if (spec.kind === "place") said[spec.brief] = (value as Place).id ? cityAround(value as Place, locale) : undefined;
    else if (spec.brief === "days") said.days = Number(value) + Number(isStay(skill));
    else
      said[spec.brief] =
        spec.brief === "wishes"
          ? String(value)
              .split(/\s*[,，、]\s*/)
              .slice(0, 10)
          : value;
  }
  return said as Brief;
}

/** The city of a station or an airport, since someone who lands there wants the city's weather or trains. */
export function cityAround(place: Place, locale: Locale): Place {
  const location = placeById(place.id ?? "");
  if (location?.kind !== "station" && location?.kind !== "airport") return place;
  return toPlace(cityOf(location), locale, place.said);
}
