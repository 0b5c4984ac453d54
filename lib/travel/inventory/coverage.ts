import type { BaseRuntime } from "@/lib/platform/runtime";
import { Offer, type OfferKind } from "../catalogue/offer";
import { providersOf } from "../providers";
import { readShop } from "../shop";
import { operatorSells, sourceFor } from "./on-sale";
import { productsSold } from "./range";

const MAX_NAMED = 12;

/** What this installation has on sale, and from whom. */
export interface Coverage {
  /** The operator's name, if it has given one. */
  shop?: string;
  /** The names of the operator's first few tours and hotels. */
  products?: string[];
  /** For each kind: `sample`, `operator` or `live`. With none, the kind is not on sale. */
  sources: Partial<Record<OfferKind, string[]>>;
}

export async function coverageOf(runtime: BaseRuntime): Promise<Coverage> {
  const live = providersOf(runtime.config).map(({ kind }) => kind);
  const sourcesOf = async (kind: OfferKind): Promise<[OfferKind, string[]]> => {
    const own = await sourceFor(runtime, kind);
    const isStocked = own.includes("sample") || (await operatorSells(runtime, kind));
    return [kind, [...(isStocked ? own : []), ...(live.includes(kind) ? ["live"] : [])]];
  };
  const kinds = Offer.options.map(({ shape }) => shape.kind.value);
  const [{ name }, sources] = await Promise.all([readShop(runtime.db), Promise.all(kinds.map(sourcesOf))]);
  const own = await Promise.all((["tour", "hotel"] as const).map((kind) => productsSold(runtime, kind, MAX_NAMED)));
  const products = own.flat().map(({ title }) => [...new Set([title.zh, title.en])].join(" / "));
  return { shop: name || undefined, ...(products.length > 0 && { products }), sources: Object.fromEntries(sources) };
}
