// Made-up tours with made-up vectors, since a real model would take hours over them. The time to embed a wish is left out.
import { createHash } from "node:crypto";
import { sql } from "drizzle-orm";
import { LRUCache } from "lru-cache";
import type { Database } from "@/db/client";
import { meanings } from "@/db/schema/search";
import type { Embedder } from "@/lib/platform/embedding/embedder";
import { fromMajor } from "@/lib/platform/money";
import { ensureIndex } from "@/lib/platform/search/nearest";
import { termsOf } from "@/lib/platform/search/terms";
import { addDays, DEFAULT_ZONE, dayIn } from "@/lib/platform/time";
import type { Runtime } from "@/lib/runtime";
import { type Draft, idOf, meaningTextsOf } from "@/lib/travel/catalogue/product";
import type { OfferQuery } from "@/lib/travel/catalogue/query";
import { TOURS } from "@/lib/travel/inventory/corpora";
import { saveProducts } from "@/lib/travel/inventory/save";
import { sampleTours } from "@/lib/travel/sample/outings";
import { searchOffers } from "@/lib/travel/search";
import { median } from "../median";
import { withScratchRuntime } from "../scratch";
import { printTable } from "../table";

const WIDTH = 384;
const SEARCHES = 60;
const BATCH = 1000;

/** Each term has a direction, so texts that share words lie near each other, in clusters as real tours do. */
const directions = new LRUCache<string, Int32Array>({
  max: 10_000,
  memoMethod: (term) =>
    Int32Array.from(new Int8Array(createHash("shake128", { outputLength: WIDTH }).update(term).digest())),
});
const phrases = new LRUCache<string, Int32Array>({
  max: 10_000,
  memoMethod: (phrase) => sum(termsOf(phrase).map((term) => directions.memo(term))),
});

function sum(vectors: Int32Array[]): Int32Array {
  const total = new Int32Array(WIDTH);
  for (const vector of vectors) for (let at = 0; at < WIDTH; at++) total[at] = (total[at] ?? 0) + (vector[at] ?? 0);
  return total;
}

function vectorOf(text: string): number[] {
  return [...sum(text.split(/(\d+|\. )/).map((phrase) => phrases.memo(phrase)))];
}

const embedder: Embedder = {
  model: "made-up",
  patienceMs: 1000,
  ready: () => true,
  embed: async (texts) => texts.map(vectorOf),
  status: () => ({ kind: "local", state: "ready" }),
  prepare: async () => {},
  close: async () => {},
};

const SAMPLE = sampleTours();
const sampleAt = (index: number): Draft<"tour"> => SAMPLE[Math.floor(index) % SAMPLE.length] as Draft<"tour">;

/** One sample tour's place and title with another's summary and a third's length. No two read the same. */
function tourAt(index: number): Draft<"tour"> {
  const { title, details, fares, ...base } = sampleAt(index);
  return {
    ...base,
    key: `${index}`,
    code: `T${index}`,
    title: { zh: `${title.zh} ${index}`, en: `${title.en} ${index}` },
    details: { ...details, summary: sampleAt(index / SAMPLE.length).details.summary },
    schedule: sampleAt(index / 7).schedule,
    fares: fares.map((fare) => ({ ...fare, price: fromMajor(100 + ((index * 7919) % 5000)) })),
  };
}

const city = (index: number): Partial<OfferQuery> => ({ city: sampleAt(index).place?.id });
const date = (index: number): Partial<OfferQuery> => ({ date: addDays(dayIn(new Date(), DEFAULT_ZONE), 1 + index) });
const FILTERS: Record<string, (index: number) => Partial<OfferQuery>> = {
  None: () => ({}),
  City: city,
  "City, date and price": (index) => ({ ...city(index), ...date(index), maxPrice: fromMajor(2000) }),
  "Length and date": (index) => ({ days: 1 + (index % 4), ...date(index) }),
  "Price that 40% meet": () => ({ maxPrice: fromMajor(2100) }),
  "Price that 1% meet": () => ({ maxPrice: fromMajor(150) }),
  "City and date, no wish": (index) => ({ ...city(index), ...date(index), query: undefined }),
  "City, cheapest first": (index) => ({ ...city(index), sort: "cheapest" }),
  "No filter, cheapest first": () => ({ sort: "cheapest" }),
};

async function time(runtime: Runtime, filter: (index: number) => Partial<OfferQuery>): Promise<string[]> {
  const times: number[] = [];
  let full = 0;
  for (let index = 0; index < SEARCHES; index++) {
    const query = sampleAt(index)
      .details.tags?.slice(0, 2)
      .map((tag) => (index % 2 ? tag.zh : tag.en))
      .join(" ");
    const started = performance.now();
    const { items } = await searchOffers(runtime, { kind: "tour", query, ...filter(index) }, "zh");
    times.push(performance.now() - started);
    if (items.length === 5) full += 1;
  }
  const p95 = times.toSorted((a, b) => a - b)[Math.ceil(SEARCHES * 0.95) - 1] ?? Number.NaN;
  return [median(times).toFixed(1), p95.toFixed(1), `${full}/${SEARCHES}`];
}

/** Indexes are built once, after the rows are in, which is many times quicker than growing them. */
async function loadTours({ db }: Runtime, count: number): Promise<void> {
  const indexes = await db
    .select({ name: sql<string>`indexname`, definition: sql<string>`indexdef` })
    .from(sql`pg_indexes`)
    .where(sql`tablename = 'products' and indexdef like '%USING gin%'`);
  for (const { name } of indexes) await db.execute(sql`drop index ${sql.identifier(name)}`);
  for (let start = 0; start < count; start += BATCH) {
    const tours = Array.from({ length: Math.min(BATCH, count - start) }, (_, at) => tourAt(start + at));
    await Promise.all([saveProducts(db, "operator", tours), saveVectors(db, tours)]);
  }
  await db.transaction(async (tx) => {
    await tx.execute(sql`set local maintenance_work_mem = '256MB'`);
    for (const { definition } of indexes) await tx.execute(sql.raw(definition));
    await ensureIndex(tx, TOURS, WIDTH);
  });
  await db.execute(sql`vacuum analyze`);
}

async function saveVectors(db: Database, tours: Draft<"tour">[]): Promise<void> {
  const rows = tours.map(meaningTextsOf).map((texts) => ({
    corpus: TOURS.name,
    wording: idOf(...texts),
    embeddingModel: embedder.model,
    embedding: vectorOf(texts.join(". ")),
  }));
  await db.insert(meanings).values(rows);
}

async function timeAll(opened: Runtime): Promise<void> {
  const runtime = { ...opened, embedder };
  await time(runtime, city);
  const rows: string[][] = [];
  for (const [name, filter] of Object.entries(FILTERS)) rows.push([name, ...(await time(runtime, filter))]);
  printTable(["Filter", "Median ms", "p95 ms", "Gave five"], rows);
}

export function measureScale(count: number): Promise<void> {
  return withScratchRuntime(async (runtime) => {
    const started = performance.now();
    await loadTours(runtime, count);
    console.log(
      `${count} tours were stored and indexed on ${runtime.database} in ${Math.round((performance.now() - started) / 1000)} s.\n`,
    );
    await timeAll(runtime);
  });
}
