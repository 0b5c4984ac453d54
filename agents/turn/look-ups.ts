import { hasShop } from "@/lib/conversation/enquiries/store";
import { isAppError } from "@/lib/platform/errors";
import type { Locale } from "@/lib/platform/locale";
import type { Runtime } from "@/lib/runtime";
import { goodsOf, kindsStocked } from "@/lib/travel/goods";
import { coverageOf } from "@/lib/travel/inventory/coverage";
import { tourNamesIn } from "@/lib/travel/inventory/tour-names";
import { listAnswers } from "@/lib/travel/knowledge/answers";
import { MAX_QUESTION, type Passage } from "@/lib/travel/knowledge/api";
import { ratesFor } from "@/lib/travel/rates";
import { searchOffers } from "@/lib/travel/search";
import { answerQuestion } from "../knowledge/own-terms";
import type { ShopFront } from "../situation/shop";
import type { Turn } from "../situation/situation";

export function once<T>(load: () => Promise<T>): () => Promise<T> {
  let loading: Promise<T> | undefined;
  return () => {
    loading ??= load();
    return loading;
  };
}

/** What a turn may ask of the database, none of which is loaded until it is needed. */
export function lookUpsFor(runtime: Runtime, text: string, locale: Locale, isShop: boolean): Partial<Turn> {
  return {
    coverage: once(() => coverageOf(runtime)),
    findShop: once(() => hasShop(runtime.db)),
    findTourNames: () => tourNamesIn(runtime, text),
    ratesFor: (currencies) => ratesFor(runtime, currencies),
    shop: isShop ? shopFrontOf(runtime, locale) : undefined,
    models: runtime.models?.forTurn(),
  };
}

function shopFrontOf(runtime: Runtime, locale: Locale): ShopFront {
  const asked = new Map<string, Promise<Passage | undefined>>();
  return {
    kinds: once(() => kindsStocked(runtime)),
    goods: once(() => goodsOf(runtime)),
    async find(query) {
      try {
        return (await searchOffers(runtime, query, locale)).items;
      } catch (error) {
        // The search's own step says why it was refused.
        if (isAppError(error)) return [];
        throw error;
      }
    },
    ask(text) {
      const question = text.slice(0, MAX_QUESTION);
      const answer = asked.get(question) ?? answerQuestion(runtime, question, locale).then(({ items }) => items[0]);
      asked.set(question, answer);
      return answer;
    },
    questionFor: async (key) => (await listAnswers(runtime.db)).find(({ gapKey }) => gapKey === key)?.question,
  };
}
