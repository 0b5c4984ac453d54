import type { Site } from "../site/site";
import { printTable } from "../table";
import { drive, lookUp, PROBED, type Usage, usageOf, visitorsOf } from "./drive";

const TURNS = 20_000;
const BATCH = 1000;
const BATCHES_A_ROW = 4;

/** New guests arrive for each batch, so that whatever is kept for a user would show too. */
export async function measureMemory(site: Site): Promise<string[]> {
  const app = await site.addApp("memory", {}, PROBED);
  const rows: (Usage & { turns: number })[] = [];
  for (let batch = 1; batch <= TURNS / BATCH; batch++) {
    await drive(visitorsOf(app.url), BATCH, lookUp);
    if (batch % BATCHES_A_ROW === 0) rows.push({ turns: batch * BATCH, ...(await usageOf(app, true)) });
  }
  await app.stop("SIGKILL");
  printTable(
    ["After turns", "Live heap, MB", "Resident, MB"],
    rows.map(({ turns, heap, rss }) => [turns.toLocaleString("en"), heap.toFixed(1), rss.toFixed(0)]),
  );
  const growth = (name: keyof Usage): number => (rows.at(-1)?.[name] ?? 0) / (rows[0]?.[name] ?? 0);
  return growth("heap") < 1.05 && growth("rss") < 1.2 ? [] : ["memory grows"];
}
