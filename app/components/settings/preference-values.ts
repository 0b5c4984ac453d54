// Between preferences and the form's fields, which hold only text.
import type { PreferencePatch } from "@/lib/conversation/memory/patch";
import { PREFERENCE_KEYS, PREFERENCES, type Preferences } from "@/lib/conversation/memory/preferences";
import { fromMajor, Money, toMajor } from "@/lib/platform/money";
import type { Values } from "../ui/form";

export const currencyField = (key: string): string => `${key}Currency`;

export function toValues({ home, notes, ...rest }: Preferences): Values {
  const fields = Object.entries(rest).flatMap(([key, value]) => {
    const money = Money.safeParse(value).data;
    if (!money) return [[key, String(value)]];
    return [
      [key, String(toMajor(money))],
      [currencyField(key), money.currency],
    ];
  });
  return { ...Object.fromEntries(fields), home: home?.name, notes: notes?.join("\n") };
}

/** Only the fields that were changed, so that what a chat has learnt meanwhile stays. */
export function patchBetween(before: Values, after: Values): PreferencePatch {
  const changed = [...PREFERENCE_KEYS, "notes" as const].filter(
    (key) => JSON.stringify(valueIn(before, key)) !== JSON.stringify(valueIn(after, key)),
  );
  return Object.fromEntries(changed.map((key) => [key, valueIn(after, key)]));
}

function valueIn(values: Values, key: keyof Preferences): unknown {
  const text = values[key]?.trim();
  if (!text) return null;
  if (key === "notes") return text.split(/\s*\n\s*/);
  const { kind } = PREFERENCES[key];
  if (kind === "price") return fromMajor(Number(text), values[currencyField(key)]);
  return kind === "number" ? Number(text) : text;
}
