// Reads one argument from the few words that a model or an edited chip gives for it.
import type { Arg } from "@/lib/coordinator/args";
import { findChoice } from "@/lib/language/choice";
import { normalise } from "@/lib/language/normalise";
import type { Span } from "@/lib/language/span";
import { findValues } from "@/lib/language/values";
import { fromMajor } from "@/lib/money";
import { findPlace, toPlace } from "@/lib/places";
import { Clock, type Day } from "@/lib/time";
import type { Situation } from "./reading";

export function valuesIn(words: string, today: Day): Span[] {
  return findValues(normalise(words), today);
}

/** Gives nothing when the words hold no value of the argument's kind. Days are read in `read-days.ts`. */
export function readValue(spec: Arg, words: string, { today, locale, memory }: Situation): unknown {
  const plain = /^\d+(\.\d+)?$/.test(words) ? Number(words) : undefined;
  switch (spec.kind) {
    case "place": {
      const known = findPlace(normalise(words)) ?? findPlace(words);
      return known ? toPlace(known, locale, words) : { id: null, name: words, said: words };
    }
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
      return words.split(/\s*[,，、]\s*/).filter(Boolean);
    case "offers": {
      const [list, another] = memory.shown ?? [];
      if (!/^[\d\s,]+$/.test(words)) return [{ id: words }];
      return another ? undefined : words.match(/\d+/g)?.map((rank) => list?.offers[Number(rank) - 1]);
    }
    default:
      return words;
  }
}
