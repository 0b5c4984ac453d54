// Opens a long thread and a short one in Chromium, and compares the time until the newest reply is in view.
import { randomUUID } from "node:crypto";
import { Command } from "commander";
import { type BrowserContext, chromium, type Page } from "playwright";
import postgres from "postgres";
import { AppError } from "@/lib/platform/errors";
import { QUIET } from "@/playwright.config";
import { findOrInstallBrowser } from "@/scripts/launcher/browser.js";
import { printMachine } from "../machine";
import { median } from "../median";
import { trainSearch } from "../site/messages";
import { type Site, withSite } from "../site/site";
import { printTable } from "../table";

const [SHORT, LONG] = [20, 1000];
const WARM_UPS = 2;
const MAX_RATIO = 1.5;
const PATIENCE_MS = 120_000;

interface Opening {
  milliseconds: number;
  /** All that the page transferred. Its scripts and styles are in the browser's cache after the warm-up. */
  bytes: number;
}

export async function run(args: string[]): Promise<void> {
  const { runs } = new Command("npm run bench -- thread")
    .description("Opens threads in Chromium, from the production server on a Postgres and a Redis that it starts.")
    .option("--runs <count>", "how many times each thread is opened", Number, 15)
    .parse(args, { from: "user" })
    .opts<{ runs: number }>();
  if (!Number.isInteger(runs) || runs < 1) throw new AppError("invalid_request", "--runs must be 1 or more.");

  const executablePath = await findOrInstallBrowser();
  await withSite(async (site) => {
    const { url: baseURL } = await site.addApp("app");
    const browser = await chromium.launch({ executablePath, args: QUIET });
    try {
      const context = await browser.newContext({ baseURL, locale: "zh-CN", viewport: { width: 1280, height: 800 } });
      context.setDefaultTimeout(PATIENCE_MS);
      await compare(site, context, runs);
    } finally {
      await browser.close();
    }
  });
}

async function compare(site: Site, context: BrowserContext, runs: number): Promise<void> {
  const shortId = await chat(context);
  const short = { turns: SHORT, id: shortId, openings: [] as Opening[] };
  const long = { turns: LONG, id: await lengthenedCopy(site, shortId), openings: [] as Opening[] };
  const page = await context.newPage();
  for (let run = -WARM_UPS; run < runs; run++)
    for (const { id, openings } of run % 2 === 0 ? [short, long] : [long, short]) {
      const opening = await open(page, id);
      if (run >= 0) openings.push(opening);
    }

  const medianOf = ({ openings }: typeof short, figure: keyof Opening): number =>
    median(openings.map((opening) => opening[figure]));
  const kilobytes = (bytes: number): string => Math.round(bytes / 1024).toLocaleString("en");
  const rows = [short, long].map(async (thread) => [
    `${thread.turns.toLocaleString("en")} turns`,
    medianOf(thread, "milliseconds").toFixed(0),
    kilobytes(medianOf(thread, "bytes")),
    kilobytes((await (await context.request.get(`/api/threads/${thread.id}`)).body()).length),
  ]);
  printTable(["Thread", "Median ms", "KB transferred", "KB of the whole thread"], await Promise.all(rows));
  const ratio = medianOf(long, "milliseconds") / medianOf(short, "milliseconds");
  console.log(`The long thread takes ${ratio.toFixed(2)}× the time of the short one, over ${runs} openings of each.`);
  printMachine();
  if (ratio > MAX_RATIO) throw new AppError("conflict", `Missed: the ratio is over ${MAX_RATIO}.`);
}

/** Makes the short thread of real turns, each with a timetable, and gives its id. */
async function chat({ request }: BrowserContext): Promise<string> {
  const id = randomUUID();
  for (let turn = 0; turn < SHORT; turn++) {
    const reply = await (await request.post("/api/chat", { data: { id, message: trainSearch(turn) } })).text();
    if (!reply.includes('"data-result"')) throw new AppError("unavailable", `A search gave no result:\n${reply}`);
  }
  return id;
}

/** Makes the long thread by repeating the short one's stored turns, so that both end in the very same replies. */
async function lengthenedCopy(site: Site, shortId: string): Promise<string> {
  const id = randomUUID();
  const sql = postgres(site.postgres.url);
  await sql`
    insert into threads (id, user_id, title, task, created_at, updated_at)
    select ${id}, user_id, title, task, created_at, updated_at from threads where id = ${shortId}`;
  await sql`
    insert into messages (thread_id, id, role, text, parts, metadata, created_at)
    select ${id}, id || case when copy > 1 then '-' || copy else '' end, role, text, parts, metadata, created_at
    from messages, generate_series(1, ${LONG / SHORT}::int) copy
    where thread_id = ${shortId} order by copy desc, position`;
  await sql`analyze`;
  await sql.end();
  return id;
}

/** Times by the page's own clock, from the start of the navigation. */
async function open(page: Page, id: string): Promise<Opening> {
  await page.goto("about:blank");
  await page.goto(`/chat/${id}`, { waitUntil: "commit" });
  const shownAt = await page.waitForFunction(
    (question) => {
      const reply = [...document.querySelectorAll("[role=log] article")].at(-1);
      const isNewest = reply?.previousElementSibling?.textContent?.includes(question);
      const card = isNewest ? reply?.querySelector("[role=group]")?.getBoundingClientRect() : undefined;
      return card && card.top < innerHeight && card.bottom > 0 && performance.now();
    },
    trainSearch(SHORT - 1),
  );
  await page.waitForLoadState("networkidle");
  const bytes = await page.evaluate(() =>
    performance
      .getEntries()
      .reduce((sum, entry) => sum + ("transferSize" in entry ? Number(entry.transferSize) : 0), 0),
  );
  return { milliseconds: Number(await shownAt.jsonValue()), bytes };
}
