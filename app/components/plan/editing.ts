import type { InputHTMLAttributes } from "react";
import type { StepRequest } from "@/lib/conversation/chat/message";
import type { Args, ArgView } from "@/lib/conversation/coordinator/args";
import { formatArg } from "@/lib/conversation/coordinator/format-arg";
import type { Step } from "@/lib/conversation/coordinator/step";
import type { Locale } from "@/lib/platform/locale";
import { fromMajor, Money, toMajor } from "@/lib/platform/money";
import { addDays, Day, daysBetween } from "@/lib/platform/time";
import type { Place } from "@/lib/travel/places/place";

export type Specs = Record<string, ArgView>;

/** A step or the brief: values that are declared as arguments, and edited by a message. */
export interface Editable {
  specs: Specs;
  args: Args;
  /** Each edit is a value, or words for the server to read. Undefined removes the argument. */
  requestFor: (edits: Args) => StepRequest;
}

export type InputProps = InputHTMLAttributes<HTMLInputElement>;

export const MOST = { person: 99, day: 366, hour: 48, room: 99, star: 5, rating: 5 };

export function inputFor(spec: ArgView): InputProps {
  switch (spec.kind) {
    case "day":
      return { type: "date", max: "9999-12-31" };
    case "clock":
      return { type: "time" };
    case "price":
      return { type: "number", min: 0, step: "any" };
    case "number":
      return {
        type: "number",
        min: 1,
        max: MOST[spec.unit],
        step: spec.unit === "rating" || spec.unit === "hour" ? 0.1 : 1,
      };
    default:
      return { type: "text", maxLength: 100, pattern: ".*\\S.*" };
  }
}

/** An argument's value as its input holds it. */
export function toInputValue(specs: Specs, name: string, value: unknown, locale: Locale): string {
  if (value === undefined) return "";
  switch (specs[name]?.kind) {
    case "place":
      return (value as Place).name;
    case "price":
      return String(toMajor(value as Money));
    case "day":
      return String(value);
    default:
      return formatArg(specs, name, value, locale);
  }
}

/** What was typed into an argument's input, as an edit. */
export function fromInputValue(spec: ArgView, typed: string, before: unknown): unknown {
  if (spec.kind === "wishes") return typed.split(/\s*[,;，；、]\s*/).filter(Boolean);
  // The server would read a bare number as yuan, whatever currency the limit was in.
  const limit = Money.safeParse(before).data;
  return limit ? fromMajor(Number(typed), limit.currency) : typed;
}

/** The name of the argument that stands for a fact of the brief. */
export const nameOf = (specs: Specs, fact: string): string | undefined =>
  Object.keys(specs).find((name) => specs[name]?.brief === fact);

/**
 * The further edits that keep a step's dates consistent. An end date and a length say the same thing, so the one that
 * was not edited is dropped.
 */
function givingWay(specs: Specs, args: Args, edits: Args): Args {
  const [start = "", end, length = ""] = ["date", "endDate", "days"].map((fact) => nameOf(specs, fact));
  if (!end) return {};
  if (edits[end]) return { [length]: undefined };
  if (edits[length] || (edits[start] && args[length])) return { [end]: undefined };
  // A start that is moved up to the end or past it takes the end along.
  const [was, last, first] = [args[start], args[end], edits[start]].map((day) => Day.safeParse(day).data);
  return was && last && first && first >= last ? { [end]: addDays(first, daysBetween(was, last)) } : {};
}

export function editableStep({ skill, args }: Step, specs: Specs): Editable {
  function requestFor(edits: Args): StepRequest {
    const all = Object.entries({ ...args, ...givingWay(specs, args, edits), ...edits });
    return { skill, args: Object.fromEntries(all.filter(([, value]) => value !== undefined)) };
  }
  return { specs, args, requestFor };
}
