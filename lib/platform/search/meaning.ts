import { LRUCache } from "lru-cache";
import type { Embedder } from "../embedding/embedder";
import { type Embedded, tryEmbedding } from "../embedding/vectors";
import type { BaseRuntime } from "../runtime";

/** What one model's cosines mean. To some models 0.5 is a close match, and to others 0.8 is none. */
export interface Scale {
  width: number;
  unrelated: number;
  related: number;
}

/** The vector of what a traveller asked for. */
export type Meaning = Embedded & { scale: Scale };

/** Pairs for measuring a model's `Scale`. Each wish is met by the text beside it, and by none of the others. */
const PROBES = [
  ["a boat trip on the lake", "West Lake cruise. Sail past the islands and have lunch on board."],
  ["想看古代遗迹", "古城遗址一日游。参观博物馆和千年城墙。"],
  ["good food", "Night market walk. Taste the local snacks with a chef."],
  ["去海边玩", "Beach holiday. Three days of sand, sun and swimming."],
];
/** A model whose related and unrelated cosines differ by less than this is not used. */
const LEAST_GAP = 0.02;

const scales = new WeakMap<Embedder, Scale>();
/** The vectors of recent wishes, since a search asks for the same one for each alternative that it tries. */
const recent = new WeakMap<Embedder, LRUCache<string, Meaning>>();

export function unit(vector: number[]): number[] {
  const length = Math.hypot(...vector);
  return vector.map((value) => value / length);
}

function middle(values: number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1] ?? 0;
}

/** An embedder's `Scale`. It is measured once, and again if the model turns out to have another `width`. */
export async function scaleOf(embedder: Embedder, signal: AbortSignal, width?: number): Promise<Scale> {
  const known = scales.get(embedder);
  if (known && known.width === (width ?? known.width)) return known;
  const vectors = (await embedder.embed(PROBES.flat(), signal)).map(unit);
  const [wishes = [], texts = []] = [0, 1].map((side) => vectors.filter((_, at) => at % 2 === side));
  const cosines = wishes.map((wish) => texts.map((text) => wish.reduce((sum, x, at) => sum + x * (text[at] ?? 0), 0)));
  const scale = {
    width: vectors[0]?.length ?? 0,
    unrelated: middle(cosines.flatMap((row, at) => row.toSpliced(at, 1))),
    related: middle(cosines.map((row, at) => row[at] ?? 0)),
  };
  scales.set(embedder, scale);
  recent.delete(embedder);
  return scale;
}

/** The vector of a wish, or undefined when no embedder can give one and search is by keyword alone. */
export function meaningOf(runtime: BaseRuntime, text: string): Promise<Meaning | undefined> {
  return tryEmbedding(runtime, async (embedder, signal) => {
    const known = recent.get(embedder)?.get(text);
    if (known || !text.trim()) return known;
    const [embedding = []] = await embedder.embed([text], signal);
    const scale = await scaleOf(embedder, signal, embedding.length);
    if (scale.related - scale.unrelated < LEAST_GAP) return undefined;
    const meaning = { embeddingModel: embedder.model, embedding, scale };
    recent.set(embedder, (recent.get(embedder) ?? new LRUCache({ max: 100, ttl: 60_000 })).set(text, meaning));
    return meaning;
  });
}

/** A cosine on the model's own scale: about 0 for what is unrelated, and 1 for a plain match. */
export function toCloseness({ scale }: Meaning, cosine: number): number {
  return (cosine - scale.unrelated) / (scale.related - scale.unrelated);
}
