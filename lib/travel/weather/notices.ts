import type { Locale } from "@/lib/platform/locale";
import { type Day, formatDay, minutes } from "@/lib/platform/time";
import type { ProviderFault } from "../providers/guard";
import type { Range } from "./sources";

/** Says so when the days that were asked for pass the days that can be had. */
export function outOfReach([first, last]: Range, [earliest, latest]: Range, locale: Locale): string | undefined {
  const named = (day: Day): string => formatDay(day, locale);
  if (last > latest) {
    return {
      zh: `天气预报最远只到${named(latest)}，之后的还查不到。`,
      en: `Forecasts reach only as far as ${named(latest)}.`,
    }[locale];
  }
  if (first >= earliest) return undefined;
  return { zh: `过去的天气最早只能查到${named(earliest)}。`, en: `Past weather goes back only to ${named(earliest)}.` }[
    locale
  ];
}

export function storedInstead(fault: ProviderFault, ageMs: number, locale: Locale): string {
  const hours = Math.round(ageMs / minutes(60));
  const format = new Intl.RelativeTimeFormat(locale);
  const age = hours > 0 ? format.format(-hours, "hour") : format.format(-Math.ceil(ageMs / minutes(1)), "minute");
  const reason = fault.say(locale);
  return { zh: `${reason}，以下是${age}保存的预报。`, en: `${reason}, so this is the forecast stored ${age}.` }[locale];
}
