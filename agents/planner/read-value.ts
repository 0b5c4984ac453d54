// Reads one argument from the few words that a model or an edited chip gives for it.
import type { Arg } from "@/lib/conversation/coordinator/args";
import type { Span } from "@/lib/conversation/language/span";
import { findValues } from "@/lib/conversation/language/values";
import type { Locale } from "@/lib/platform/locale";
import { fromMajor } from "@/lib/platform/money";
import { findChoice } from "@/lib/platform/text/choice";
import { normalise } from "@/lib/platform/text/normalise";
import { Clock, type Day } from "@/lib/platform/time";
import { findPlace, toPlace } from "@/lib/travel/places";
import type { Place } from "@/lib/travel/places/place";
import type { Situation } from "../situation/situation";

export function valuesIn(words: string, today: Day): Span[] {
  return findValues(normalise(words), today);
}

export function readPlace(words: string, locale: Locale): Place {
  const known = findPlace(normalise(words)) ?? findPlace(words);
  return known ? toPlace(known, locale, words) : { id: null, name: words, said: words };
}

const listIn = (words: string): string[] => words.split(/\s*[,，、]\s*/).filter(Boolean);

/** Gives nothing when the words hold no value of the argument's kind. Days are read in `read-days.ts`. */
export function readValue(spec: Arg, words: string, { today, locale, memory }: Situation): unknown {
  const plain = /^\d+(\.\d+)?$/.test(words) ? Number(words) : undefined;
  switch (spec.kind) {
    case "place":
      return readPlace(words, locale);
    case "stops":
      return listIn(words).map((name) => readPlace(name, locale));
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
    case "musts":
      return listIn(words);
    case "offers": {
      const [list, another] = memory.shown ?? [];
      if (!/^[\d\s,]+$/.test(words)) return [{ id: words }];
      const at = (rank: number): unknown => (list?.bundles ? list.bundles[rank - 1]?.offers : list?.offers[rank - 1]);
      return another ? undefined : words.match(/\d+/g)?.flatMap((rank) => at(Number(rank)));
    }
    default:
      return words;
  }
}
