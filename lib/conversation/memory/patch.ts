// A change to what is remembered, as the settings page sends it: a value replaces the old, and null forgets it.
import { z } from "zod";
import { redactDocuments } from "@/lib/identity/privacy/redact";
import type { Locale } from "@/lib/platform/locale";
import { Money } from "@/lib/platform/money";
import { userText } from "@/lib/platform/text/user-text";
import { findPlace, toPlace } from "@/lib/travel/places";
import { PlaceKey } from "@/lib/travel/places/place";
import { unknownPlace } from "@/lib/travel/places/unknown";
import { edited } from "./edit";
import { MAX_NOTES, Preferences } from "./preferences";

const Budget = Money.refine(({ amount }) => amount > 0, "must be more than zero");

const { shape } = Preferences;
const PreferencePatch = z
  .strictObject({
    home: PlaceKey.nullable(),
    trainSeat: shape.trainSeat.nullable(),
    cabin: shape.cabin.nullable(),
    budget: Budget.nullable(),
    nightlyBudget: Budget.nullable(),
    currency: shape.currency.nullable(),
    hotelStars: shape.hotelStars.nullable(),
    interests: userText(200).nullable(),
    replyStyle: shape.replyStyle.nullable(),
    notes: z.array(userText(200)).max(MAX_NOTES, `at most ${MAX_NOTES} can be kept`).nullable(),
  } satisfies Record<keyof Preferences, z.ZodType>)
  .partial();
export type PreferencePatch = z.infer<typeof PreferencePatch>;

export const MemoryPatch = z.strictObject({ remembers: z.boolean(), preferences: PreferencePatch }).partial();

export function patched(before: Preferences, { home, notes, ...rest }: PreferencePatch, locale: Locale): Preferences {
  const city = home && findPlace(home);
  if (home && !city) throw unknownPlace(home, "home");
  const all = {
    ...before,
    ...rest,
    ...(home === null && { home }),
    ...(notes !== undefined && { notes: notes?.map(redactDocuments) }),
  };
  const kept: Preferences = Object.fromEntries(Object.entries(all).filter(([, value]) => value));
  return edited(kept, { set: { home: city ? toPlace(city, locale) : undefined } });
}
