import { cached } from "@/lib/platform/cache/cached";
import { AppError } from "@/lib/platform/errors";
import type { Locale } from "@/lib/platform/locale";
import { findPlace, type Location } from "../places";
import { unknownPlace } from "../places/unknown";
import { guarded } from "../providers/guard";
import type { TravelRuntime } from "../runtime";
import type { NamedSpot } from "./provider";
import { firstAnswer, weatherProvidersOf } from "./sources";

/** What every question about the weather comes with. */
export interface Asking {
  runtime: TravelRuntime;
  locale: Locale;
  signal: AbortSignal;
}

/** The gazetteer first; the providers know villages that it does not. */
export async function locate(city: string, { runtime, locale }: Asking): Promise<NamedSpot & { place?: Location }> {
  const place = findPlace(city);
  if (place?.kind === "country") {
    const words = { zh: `${place.name.zh}各地天气不同`, en: `the weather differs across ${place.name.en}` };
    throw new AppError("invalid_request", words, { field: "city" });
  }
  if (place) return { ...place, name: place.name[locale], place };

  const { answer } = await firstAnswer(weatherProvidersOf(runtime.config), (provider) => {
    const load = (): Promise<NamedSpot | undefined> =>
      guarded(runtime, provider, (wire) => provider.locate(city, locale, wire));
    return provider.placeSeconds
      ? cached(runtime, [provider.id, "place", city, locale], provider.placeSeconds, load)
      : load();
  });
  if (!answer) throw unknownPlace(city, "city");
  return answer;
}
