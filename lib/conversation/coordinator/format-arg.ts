import type { Locale } from "@/lib/platform/locale";
import { formatMoney, type Money } from "@/lib/platform/money";
import { type Day, formatDay } from "@/lib/platform/time";
import type { Place } from "@/lib/travel/places/place";
import type { ArgView } from "./args";

export function formatPlace({ name, region }: Pick<Place, "name" | "region">, locale: Locale): string {
  if (!region) return name;
  return { zh: `${name}（${region}）`, en: `${name}, ${region}` }[locale];
}

/** The value of one of a skill's arguments, in words. */
export function formatArg(
  specs: Record<string, ArgView>,
  name: string,
  value: unknown,
  locale: Locale,
  today?: Day,
): string {
  const spec = specs[name];
  switch (spec?.kind) {
    case "place":
      return formatPlace(value as Place, locale);
    case "day":
      return formatDay(value as Day, locale, today);
    case "price":
      return formatMoney(value as Money, locale);
    case "choice":
      return choiceLabel([spec], value as string, locale);
    case "exclusions":
      return (value as string[])
        .map((id) => choiceLabel(Object.values(specs), id, locale))
        .join(locale === "zh" ? "、" : ", ");
    case "stops":
      return (value as Place[]).map(({ name }) => name).join(locale === "zh" ? "、" : ", ");
    case "ages":
      return formatAges(value as (number | null)[], locale);
    case "wishes":
    case "musts":
      return (value as string[]).join(locale === "zh" ? "、" : ", ");
    default:
      return String(value);
  }
}

/** "2 (aged 7, 10)". */
function formatAges(children: (number | null)[], locale: Locale): string {
  const known = children.filter((age) => age !== null);
  return {
    zh: `${children.length}名${known.length > 0 ? `（${known.join("岁、")}岁）` : ""}`,
    en: `${children.length}${known.length > 0 ? ` (aged ${known.join(", ")})` : ""}`,
  }[locale];
}

function choiceLabel(specs: ArgView[], id: string, locale: Locale): string {
  const owner = specs.filter((spec) => spec.kind === "choice").find(({ choices }) => Object.hasOwn(choices, id));
  return owner?.choices[id]?.label[locale] ?? id;
}
