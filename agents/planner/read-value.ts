// Reads one argument from the few words that a model or an edited chip gives for it.
import type { Card } from "@/lib/conversation/chat/screen";
import type { Arg, OfferRef, Stop } from "@/lib/conversation/coordinator/args";
import type { Registry } from "@/lib/conversation/coordinator/registry";
import type { DateValue, Span } from "@/lib/conversation/language/span";
import { countFrom, findValues } from "@/lib/conversation/language/values";
import type { Locale } from "@/lib/platform/locale";
import { fromMajor } from "@/lib/platform/money";
import { findChoice } from "@/lib/platform/text/choice";
import { normalise } from "@/lib/platform/text/normalise";
import { addDays, Clock, type Day } from "@/lib/platform/time";
import { findPlace, toPlace } from "@/lib/travel/places";
import type { Place } from "@/lib/travel/places/place";
import type { Situation } from "../situation/situation";

export function valuesIn(words: string, today: Day): Span[] {
  return findValues(normalise(words), today);
}

function readPlace(words: string, locale: Locale): Place {
  const known = findPlace(normalise(words)) ?? findPlace(words);
  return known ? toPlace(known, locale, words) : { id: null, name: words, said: words };
}

const STOP_NOTES: [RegExp, Partial<Stop>][] = [
  [/[\s,]*(?:by high[- _]speed(?: train| rail)?|坐?高铁)/i, { by: "high_speed" }],
  [/[\s,]*(?:by (?:train|rail)|坐火车)/i, { by: "train" }],
  [/[\s,]*(?:by (?:flight|plane|air)|坐?飞机)/i, { by: "flight" }],
  [/[\s,]*(?:own (?:hotel|stay)|住宿自理)/i, { ownStay: true }],
];

/** Reads a stop of a trip: a place, with what the words add about the stay, as in "Xi'an 3 days by train own hotel". */
export function readStop(words: string, today: Day, locale: Locale): Stop {
  const whole = readPlace(words, locale);
  if (whole.id) return whole;
  const [pattern, note] = STOP_NOTES.find(([one]) => one.test(words)) ?? [];
  if (pattern) return { ...readStop(words.replace(pattern, "").trim(), today, locale), ...note };
  const stay = valuesIn(words, today).find((span) => span.type === "duration");
  if (!stay?.start) return whole;
  return { ...readPlace(words.slice(0, stay.start).trim(), locale), days: stay.count };
}

/** The offers to hold for one item of a card: the item's own, or all those of a trip. */
export function offersIn({ skill }: Card, item: unknown, registry: Registry): OfferRef[] {
  const { tripOutline, refer } = registry.skill(skill);
  return tripOutline?.(item).offers ?? [refer?.(item) ?? []].flat();
}

const listIn = (words: string): string[] => words.split(/\s*[,，、]\s*/).filter(Boolean);

/** Reads a value of the argument's kind from words, if they have one. Days are read by `readDays`. */
export function readValue(spec: Arg, words: string, { today, locale, screen, registry }: Situation): unknown {
  const plain = /^\d+(\.\d+)?$/.test(words) ? Number(words) : undefined;
  switch (spec.kind) {
    case "place":
      return readStop(words, today, locale);
    case "stops":
      return listIn(words).map((name) => readStop(name, today, locale));
    case "clock": {
      if (Clock.safeParse(words).success) return words;
      const time = valuesIn(words, today).find((span) => span.type === "time");
      return time?.at ?? (spec.role === "after" ? time?.after : time?.before);
    }
    case "price": {
      if (plain !== undefined) return fromMajor(plain);
      const price = valuesIn(words, today).find((span) => span.type === "price");
      return price?.[spec.role] ?? price?.max ?? price?.min;
    }
    case "number":
      return plain ?? valuesIn(words, today).find((span) => "count" in span)?.count;
    case "code":
      return words.replaceAll(" ", "").toUpperCase();
    case "choice":
      return findChoice(spec.choices, normalise(words));
    case "exclusions":
    case "extras":
    case "musts":
    case "wishes":
    case "shown":
      return listIn(words);
    case "facts":
      return listIn(words).map((fact) => findChoice(spec.choices, fact));
    case "ages":
      return /^[\d\s,，、]+$/.test(words)
        ? words.match(/\d+/g)?.map(Number)
        : valuesIn(words, today).flatMap(
            (span) => (span.type === "party" && (span.ages ?? Array(span.children ?? 0).fill(null))) || [],
          );
    case "offers": {
      if (!/^[\d\s,]+$/.test(words)) return [{ id: words }];
      // In a structured request, numbers count the items of the last list, and not its rows.
      const lists = screen.cards.filter((card) => offersIn(card, card.items[0], registry).length > 0);
      const [list, another] = lists.filter(({ messageId }) => messageId === lists[0]?.messageId);
      if (!list || another) return undefined;
      const items = words.match(/\d+/g)?.map((rank) => list.items[Number(rank) - 1]);
      return items?.every(Boolean) ? items.flatMap((item) => offersIn(list, item, registry)) : undefined;
    }
    default:
      return words;
  }
}

/**
 * Reads a day or a period from a few words. For the end of a period, pass its `start`, from which "3 nights" is
 * counted.
 */
export function readDays(words: string, today: Day, start?: Day): DateValue | { type: "impossible-date" } | undefined {
  for (const span of valuesIn(words, today)) {
    if (span.type === "impossible-date") return span;
    if (span.type === "date") return start ? countFrom(span, start) : span;
    if (start && span.type === "date-shift") return { type: "date", first: addDays(start, span.days) };
    if (start && span.type === "duration") {
      return { type: "date", first: addDays(start, span.unit === "night" ? span.count : span.count - 1) };
    }
  }
  return undefined;
}
