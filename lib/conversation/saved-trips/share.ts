import { randomBytes } from "node:crypto";
import { eq, sql } from "drizzle-orm";
import type { Database } from "@/db/client";
import { itineraries } from "@/db/schema/itineraries";
import type { BaseRuntime } from "@/lib/platform/runtime";
import type { Offer } from "@/lib/travel/catalogue/offer";
import type { Itinerary } from "@/lib/travel/itinerary/itinerary";
import type { Place } from "@/lib/travel/places/place";
import type { KeptTrip, PricedTrip } from "./kept";
import { noSuchTrip, owned, saveTrip, toKept } from "./store";

const TOKEN_BYTES = 18;
const TOKEN = /^[\w-]{24}$/;

/** Gives a trip a share link, saving it first if need be. A trip that is shared already keeps its link. */
export async function shareTrip(runtime: BaseRuntime, userId: string, id: string): Promise<KeptTrip> {
  await saveTrip(runtime, userId, id);
  const shareToken = sql`coalesce(${itineraries.shareToken}, ${randomBytes(TOKEN_BYTES).toString("base64url")})`;
  const [row] = await runtime.db.update(itineraries).set({ shareToken }).where(owned(userId, id)).returning();
  if (!row) throw noSuchTrip();
  return toKept(row);
}

/** Ends the link for good: sharing again makes another. */
export async function revokeShare(db: Database, userId: string, id: string): Promise<void> {
  const ended = await db
    .update(itineraries)
    .set({ shareToken: null })
    .where(owned(userId, id))
    .returning({ id: itineraries.id });
  if (ended.length === 0) throw noSuchTrip();
}

export async function readShared(db: Database, token: string): Promise<PricedTrip | undefined> {
  if (!TOKEN.test(token)) return undefined;
  const [row] = await db.select().from(itineraries).where(eq(itineraries.shareToken, token));
  return row && { trip: impersonal(row.trip as Itinerary), sources: row.sources, asOf: row.asOf.toISOString() };
}

const withoutParty = ({ partyPrice: _, ...offer }: Offer): Offer => offer;
const named = ({ id, name }: Place): Place => ({ id, name });

/**
 * A trip as a share link shows it: no ages, budget, wishes or words of the traveller's, and no votes, which cite those.
 */
function impersonal({ id, style, revises, wishes, total, days, assumptions, leftOut }: Itinerary): Itinerary {
  return {
    id,
    style,
    revises,
    wishes: {
      from: named(wishes.from),
      end: wishes.end && named(wishes.end),
      destinations: wishes.destinations.map(({ city }) => ({ city: named(city) })),
      date: wishes.date,
      days: wishes.days,
      people: wishes.people,
    },
    total,
    days: days.map(({ date, city, forecast, wet, entries }) => ({
      date,
      city: named(city),
      forecast,
      wet,
      entries: entries.map(({ matches: _, children: _ages, rough: _rough, offer, ...entry }) => ({
        ...entry,
        ...(offer && { offer: withoutParty(offer) }),
      })),
    })),
    assumptions: assumptions.filter((one) => one !== "gentle_pace"),
    leftOut,
    unmet: [],
    votes: [],
    recommended: false,
  };
}
