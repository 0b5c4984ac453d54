import { cpus, loadavg } from "node:os";
import { monitorEventLoopDelay } from "node:perf_hooks";
import { Command, Option } from "commander";
import { sql } from "drizzle-orm";
import { z } from "zod";
import { importFile } from "@/lib/operator/import";
import { MAX_ROWS } from "@/lib/operator/import/api";
import { parseInput } from "@/lib/platform/errors";
import { addDays, type Day, DEFAULT_ZONE, dayIn, toClock } from "@/lib/platform/time";
import type { Runtime } from "@/lib/runtime";
import type { OfferQuery } from "@/lib/travel/catalogue/query";
import { searchOffers } from "@/lib/travel/search";
import { timeRefusals } from "./import-refusals";
import { median } from "./median";
import { withScratchRuntime } from "./scratch";
import { printTable } from "./table";

const CITIES =
  "北京 上海 广州 深圳 杭州 南京 成都 西安 武汉 长沙 重庆 天津 郑州 济南 青岛 合肥 福州 厦门 昆明 贵阳".split(" ");
const SEATS = ["二等座", "一等座"];
const DAYS = 50;
const SEARCHES = 100;
const WARM_UP_ROWS = 1000;

const tomorrow = addDays(dayIn(new Date(), DEFAULT_ZONE), 1);
const cityAt = (index: number): string => CITIES[index % CITIES.length] ?? "";

function routeOf(train: number): { from: string; to: string } {
  const hop = 1 + (Math.floor(train / CITIES.length) % (CITIES.length - 1));
  return { from: cityAt(train), to: cityAt(train + hop) };
}

interface Workload {
  header: string;
  row(index: number): (string | number)[];
  query(index: number, date: Day): OfferQuery;
}

const WORKLOADS = {
  /** Two classes of each train on each of 50 days. */
  train: {
    header: "车次,出发站,到达站,日期,出发时间,到达时间,席别,票价,余票",
    row(index) {
      const departure = Math.floor(index / SEATS.length);
      const train = Math.floor(departure / DAYS);
      const { from, to } = routeOf(train);
      const times = [0, 270].map((later) => toClock(360 + (train % 720) + later));
      const seat = SEATS[index % SEATS.length] ?? "";
      return [`G${train}`, from, to, addDays(tomorrow, departure % DAYS), ...times, seat, 200.5 + (index % 700), 80];
    },
    query: (index, date) => ({ kind: "train", ...routeOf(index), date }),
  },
  /** Every row is a hotel of its own, with words to index. */
  hotel: {
    header: "名称,城市,地址,设施,价格,库存,评分",
    row: (index) => [
      `测试酒店${index}`,
      cityAt(index),
      `人民路${index}号`,
      "早餐、健身房",
      150 + (index % 900),
      5,
      3 + (index % 21) / 10,
    ],
    query: (index, date) => ({ kind: "hotel", city: cityAt(index), date }),
  },
} satisfies Record<string, Workload>;

type Kind = keyof typeof WORKLOADS;

export async function run(args: string[]): Promise<void> {
  const options = new Command("npm run bench -- import")
    .description(
      "Imports a tenth of the rows and then all, each into an emptied scratch database: embedded, or at DATABASE_URL.",
    )
    .option("--rows <count>", "the larger file's rows", "100000")
    .addOption(new Option("--kind <kind>").choices(Object.keys(WORKLOADS)).default("train"))
    .parse(args, { from: "user" })
    .opts<{ rows: string; kind: Kind }>();
  const rows = parseInput(z.coerce.number().int().min(1000).max(MAX_ROWS), options.rows);

  const [small, large, refusals] = await withScratchRuntime(async (runtime) => {
    // The first import loads the gazetteer and warms the code, which would flatter the ratio if the small one paid.
    await measure(runtime, options.kind, WARM_UP_ROWS);
    const tenth = await measure(runtime, options.kind, Math.round(rows / 10));
    return [tenth, await measure(runtime, options.kind, rows), await timeRefusals(runtime)] as const;
  });
  printTable(
    ["Rows", "Import s", "CPU s", "Longest pause ms", "Peak MB", "Search median ms", "Search p95 ms"],
    [small, large].map(({ figures }) => figures),
  );
  console.log(`Ten times the rows took ${(large.seconds / small.seconds).toFixed(1)} times as long.`);
  printTable(["Refused", "Sent MB", "ms"], refusals);
  console.log(`One run on ${large.database}; ${cpus().length} cores, load ${loadavg()[0]?.toFixed(1)}.`);
}

async function measure(
  runtime: Runtime,
  kind: Kind,
  rows: number,
): Promise<{ seconds: number; database: string; figures: string[] }> {
  const { header, row, query }: Workload = WORKLOADS[kind];
  const bytes = Buffer.from([header, ...Array.from({ length: rows }, (_, index) => row(index).join(","))].join("\n"));
  await runtime.db.execute(sql`truncate products cascade`);

  const pauses = monitorEventLoopDelay();
  const [start, cpuBefore] = [performance.now(), process.cpuUsage()];
  pauses.enable();
  const request = { kind, bytes, fileName: "bench.csv", locale: "en" } as const;
  for await (const event of importFile(runtime, { userId: "bench", channel: "cli" }, request)) {
    if (event.type === "report" && event.report.loaded !== rows) throw new Error(JSON.stringify(event.report));
  }
  pauses.disable();
  const [seconds, cpu] = [(performance.now() - start) / 1000, process.cpuUsage(cpuBefore)];

  const times = await searchTimes(runtime, query, Math.min(SEARCHES, rows / (DAYS * SEATS.length)));
  const p95 = times[Math.ceil(times.length * 0.95) - 1] ?? Number.NaN;
  const figures = [
    seconds,
    (cpu.user + cpu.system) / 1e6,
    pauses.max / 1e6,
    process.resourceUsage().maxRSS / 1024,
    median(times),
    p95,
  ];
  return {
    seconds,
    database: runtime.database,
    figures: [rows.toLocaleString("en"), ...figures.map((figure) => figure.toFixed(1))],
  };
}

/** Quickest first. */
async function searchTimes(runtime: Runtime, query: Workload["query"], count: number): Promise<number[]> {
  const times: number[] = [];
  for (let index = 0; index < Math.floor(count); index++) {
    const start = performance.now();
    const { items } = await searchOffers(runtime, query(index, addDays(tomorrow, index % DAYS)), "zh");
    times.push(performance.now() - start);
    if (items.length === 0) throw new Error("A search found nothing of what was imported.");
  }
  return times.sort((a, b) => a - b);
}
