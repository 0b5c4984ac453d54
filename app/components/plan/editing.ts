import type { InputHTMLAttributes } from "react";
import type { StepRequest } from "@/lib/conversation/chat/message";
import type { ArgView } from "@/lib/conversation/coordinator/args";
import { formatArg } from "@/lib/conversation/coordinator/format-arg";
import type { Step } from "@/lib/conversation/coordinator/step";
import type { Locale } from "@/lib/platform/locale";
import { fromMajor, Money, toMajor } from "@/lib/platform/money";
import type { Place } from "@/lib/travel/places/place";

/** Words for the server to read, or a place that it offered. Undefined removes the argument. */
export type Edit = string | Place | undefined;

export type InputProps = InputHTMLAttributes<HTMLInputElement>;

const MOST = { person: 99, day: 366, room: 99, star: 5, rating: 5 };

export function inputFor(spec: ArgView): InputProps {
  switch (spec.kind) {
    case "day":
      return { type: "date", max: "9999-12-31" };
    case "clock":
      return { type: "time" };
    case "price":
      return { type: "number", min: 0, step: "any" };
    case "number":
      return { type: "number", min: 1, max: MOST[spec.unit], step: spec.unit === "rating" ? 0.1 : 1 };
    default:
      return { type: "text", maxLength: 100, pattern: ".*\\S.*" };
  }
}

/** An argument's value as its input holds it. */
export function toInputValue(specs: Record<string, ArgView>, name: string, value: unknown, locale: Locale): string {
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

export function editedRequest({ skill, args }: Step, name: string, edit: Edit): StepRequest {
  const { [name]: before, ...rest } = args;
  if (edit === undefined) return { skill, args: rest };
  // The server would read a bare number as yuan, whatever currency the limit was in.
  const limit = Money.safeParse(before).data;
  return { skill, args: { ...args, [name]: limit ? fromMajor(Number(edit), limit.currency) : edit } };
}
