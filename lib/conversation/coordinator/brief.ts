// The trip under discussion. Pages import this file, so it must stay free of server code.
import { z } from "zod";
import { addDays, daysBetween } from "@/lib/platform/time";
import { ages, day, number, optional, place, price, stops, wishes } from "./args";

/** Each fact is declared as an argument, so that models and chips read and edit it as they do a step's. */
export const BRIEF_ARGS = {
  from: optional(place("origin")),
  to: optional(place("destination")),
  onward: optional(stops()),
  date: optional(day("start", { label: { zh: "出发", en: "Leaving" } })),
  endDate: optional(day("end", { label: { zh: "返回", en: "Back on" } })),
  /** The trip's length, counting the days out and back. */
  days: optional(number("day")),
  /** The size of the party, children included. */
  count: optional(number("person")),
  children: optional(ages()),
  /** How many pay a tour's single supplement, to have a room alone. 0 takes them back. */
  singles: optional({
    ...number("room"),
    schema: z.int().min(0).max(99),
    label: { zh: "单房差", en: "Single supplements" },
  }),
  /** The budget for the whole party and the whole trip. */
  budget: optional(price("max", { label: { zh: "总预算", en: "Budget" } })),
  wishes: optional(wishes()),
};

export type BriefKey = keyof typeof BRIEF_ARGS;
export const BRIEF_KEYS = Object.keys(BRIEF_ARGS) as BriefKey[];

type Shape = { [Key in BriefKey]: z.ZodOptional<(typeof BRIEF_ARGS)[Key]["schema"]> };
export const Brief = z.object(
  Object.fromEntries(BRIEF_KEYS.map((key) => [key, BRIEF_ARGS[key].schema.optional()])) as Shape,
);
export type Brief = z.infer<typeof Brief>;

/** A value replaces the old one, null clears it, and undefined leaves it. */
export type BriefEdit = { [Key in BriefKey]?: Brief[Key] | null };

/** A request with this id in place of a skill's edits the brief: its arguments are the edit, in values or in words. */
export const EDIT_BRIEF = "brief";

/**
 * Applies an edit. Older facts that conflict with it are changed or cleared, so that a brief never disagrees with
 * itself.
 */
export function editBrief(before: Brief, edit: BriefEdit): Brief {
  const given = Object.fromEntries(Object.entries(edit).filter(([, value]) => value !== undefined));
  const all: BriefEdit = { ...before, ...given, ...periodAfter(before, edit) };
  const children = all.children?.length ?? 0;
  if (children > 0 && (all.count ?? 0) < children + 1) {
    if (edit.children) all.count = Math.max(edit.count ?? children + 1, children);
    else all.children = null;
  }
  // Single supplements are cleared when the number of adults changes, since that changes who shares a room.
  if (edit.singles === 0 || (edit.singles === undefined && adultsOf(all) !== adultsOf(before))) all.singles = null;
  if (edit.to === null) all.onward = null;
  const isValid = (key: BriefKey): boolean => BRIEF_ARGS[key].schema.safeParse(all[key]).success;
  return Object.fromEntries(BRIEF_KEYS.filter(isValid).map((key) => [key, all[key]]));
}

const adultsOf = ({ count, children }: BriefEdit): number => (count ?? 1) - (children?.length ?? 0);

/** Any two of the first day, the last and the length give the third. A trip that moves keeps its length. */
function periodAfter(before: Brief, edit: BriefEdit): BriefEdit {
  const date = edit.date === undefined ? before.date : edit.date;
  const endDate = edit.endDate ?? (edit.days || before.date ? undefined : before.endDate);
  if (!edit.endDate && !edit.days && (edit.endDate === null || edit.days === null))
    return { endDate: null, days: null };
  if (date && endDate && endDate >= date) return { endDate, days: daysBetween(date, endDate) + 1 };
  const days = edit.days ?? before.days;
  return { days, endDate: date ? days && addDays(date, days - 1) : endDate } as BriefEdit;
}
