import { isDeepStrictEqual } from "node:util";
import { AppError } from "@/lib/platform/errors";
import { unknownPlace } from "@/lib/travel/places/unknown";
import {
  MAX_NOTES,
  PREFERENCE_KEYS,
  PREFERENCES,
  type PreferenceChange,
  type PreferenceEdit,
  type Preferences,
} from "./preferences";

export const interestsIn = (list = ""): string[] => list.split(/\s*[,，、]\s*/).filter(Boolean);

/** The preferences after an edit. Forgetting is done first, so that one edit can replace a note. */
export function edited(before: Preferences, { set = {}, note, forget = [] }: PreferenceEdit): Preferences {
  if (set.home?.id === null) throw unknownPlace(set.home.name, "home");
  // A key forgets only its preference, and a whole note or interest only itself. Any other words forget all that
  // contain them.
  const whole = [...(before.notes ?? []), ...interestsIn(before.interests)];
  const parts = forget.filter((said) => !whole.includes(said) && !Object.hasOwn(PREFERENCES, said));
  const isForgotten = (words: string): boolean =>
    forget.includes(words) || parts.some((said) => words.toLowerCase().includes(said.toLowerCase()));
  const old: Preferences = forget.includes("all") ? {} : before;
  const notes = [...new Set([...(old.notes ?? []).filter((kept) => !isForgotten(kept)), ...(note ? [note] : [])])];
  if (notes.length > MAX_NOTES) {
    throw new AppError("too_many", { zh: `最多记${MAX_NOTES}条备注`, en: `At most ${MAX_NOTES} notes can be kept` });
  }
  const interests = interestsIn(old.interests).filter((interest) => !isForgotten(interest));
  const kept = Object.entries({ ...old, interests: interests.join(", ") }).filter(([key]) => !forget.includes(key));
  // The same home city named in the other language is no change.
  const home =
    set.home && set.home.id === before.home?.id
      ? before.home
      : set.home && { ...set.home, said: undefined, others: undefined };
  const given = Object.entries({ ...set, home, notes: notes.length > 0 && notes }).filter(
    ([, value]) => value !== undefined,
  );
  return JSON.parse(JSON.stringify(Object.fromEntries([...kept, ...given]), (_, value) => value || undefined));
}

export function changesBetween(before: Preferences, after: Preferences): PreferenceChange[] {
  const [old, now] = [before.notes ?? [], after.notes ?? []];
  return [
    ...PREFERENCE_KEYS.map((key) => ({ key, before: before[key], after: after[key] })),
    ...old
      .filter((note) => !now.includes(note))
      .map((note) => ({ key: "note" as const, before: note, after: undefined })),
    ...now
      .filter((note) => !old.includes(note))
      .map((note) => ({ key: "note" as const, before: undefined, after: note })),
  ].filter((change) => !isDeepStrictEqual(change.before, change.after));
}
