// A remote tool's inputs as a skill's arguments, and back.
import { type Arg, day, oneOf, optional, place, text } from "@/lib/conversation/coordinator/args";
import type { RemoteField } from "@/lib/protocols/remote/mcp";
import type { Place } from "@/lib/travel/places/place";

/** The rules can fill the inputs that have these names. Any other is left to a model, or asked for. */
const KINDS: [name: RegExp, arg: Arg][] = [
  [/^(origin|(origin|departure|from)_?city)$/i, place("origin")],
  [/^(destination|(destination|arrival|to)_?city)$/i, place("destination")],
  [/^(city|location|place)(_?name)?$/i, place("location")],
  [/^(end|return|check_?out)_?date$/i, day("end")],
  [/^((start|departure|travel|check_?in)_?)?date$/i, day("start")],
  [/^(q|query|question|prompt|keywords?)$/i, text("request", { zh: "问题", en: "Request" })],
];

export function argOf({ name, type, enum: values, isRequired }: RemoteField): Arg {
  const label = { zh: name, en: name };
  const choices = Object.fromEntries(values.map((value) => [value, { label: { zh: value, en: value } }]));
  const known =
    values.length > 0 ? oneOf(choices, label) : KINDS.find(([pattern]) => type === "string" && pattern.test(name))?.[1];
  if (!known) return optional(text("value", label));
  return isRequired ? known : optional(known);
}

/** An argument's value as the tool's input. Undefined if the words are not of the input's type. */
export function inputOf({ type }: RemoteField, value: unknown): unknown {
  if (value === undefined) return undefined;
  const words = typeof value === "string" ? value.trim() : (value as Place).name;
  switch (type) {
    case "number":
    case "integer": {
      const [number, another] =
        words
          .replace(/(?<=\d),(?=\d{3})/g, "")
          .match(/-?\d+(\.\d+)?/g)
          ?.map(Number) ?? [];
      return another === undefined && (type === "number" || Number.isInteger(number)) ? number : undefined;
    }
    case "boolean":
      if (/^(true|yes|是|要|对)$/i.test(words)) return true;
      return /^(false|no|否|不是?|不要)$/i.test(words) ? false : undefined;
    case "array":
      return words.split(/\s*[,，、]\s*/);
    default:
      return words;
  }
}
