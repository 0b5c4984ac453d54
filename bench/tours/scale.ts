// Made-up tours with made-up vectors, since a real model would take hours over them. The time to embed a wish is left out.
import { createHash } from "node:crypto";
import { sql } from "drizzle-orm";
import type { Embedder } from "@/lib/embedding/embedder";
import { TOURS } from "@/lib/inventory/corpora";
import type { Draft } from "@/lib/inventory/product";
import type { OfferQuery } from "@/lib/inventory/query";
import { sampleTours } from "@/lib/inventory/sample/outings";
import { saveProducts } from "@/lib/inventory/save";
import { searchOffers } from "@/lib/inventory/search";
import { fromMajor } from "@/lib/money";
import type { Runtime } from "@/lib/runtime";
import { termsOf } from "@/lib/search/terms";
import { addDays, DEFAULT_ZONE, dayIn } from "@/lib/time";
import { median } from "../median";
import { embedAll } from "../retrieval";
import { withScratchRuntime } from "../scratch";
import { printTable } from "../table";

const WIDTH = 384;
const SEARCHES = 60;

const directions = new Map<string, Int8Array>();

/** Each term has a direction, so texts that share words lie near each other, in clusters as real tours do. */
function vectorOf(text: string): number[] {
  const vector = new Array<number>(WIDTH).fill(0);
  for (const term of termsOf(text)) {
    const direction =
      directions.get(term) ?? new Int8Array(createHash("shake128", { outputLength: WIDTH }).update(term).digest());
    directions.set(term, direction);
    for (let at = 0; at < WIDTH; at++) vector[at] = (vector[at] ?? 0) + (direction[at] ?? 0);
  }
  return vector;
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

export async function loadTours(opened: Runtime, count: number): Promise<Runtime> {
  const runtime = { ...opened, embedder };
  await saveProducts(
    runtime.db,
    "operator",
    Array.from({ length: count }, (_, index) => tourAt(index)),
  );
  await runtime.db.execute(sql`analyze`);
  await embedAll(runtime, TOURS);
  await runtime.db.execute(sql`vacuum analyze`);
  return runtime;
}

export async function timeAll(opened: Runtime): Promise<void> {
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
