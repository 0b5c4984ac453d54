// Frankfurter's second API, which blends the rates of many central banks. Its first has only the ECB's thirty or so.
import { z } from "zod";
import type { Config } from "@/lib/platform/config";
import { mayContact } from "@/lib/platform/offline";
import { Day } from "@/lib/platform/time";
import type { Service, Wire } from "../providers/guard";

/** The timeout is short, since a traveller may be waiting with the offers already found. */
export const frankfurter: Service = {
  id: "frankfurter",
  rate: { requests: 5, seconds: 1 },
  atOnce: 1,
  timeoutMs: 4000,
};

export interface DailyRate {
  currency: string;
  perEuro: number;
  day: Day;
}

const Row = z.object({ date: Day, base: z.literal("EUR"), quote: z.string().max(12), rate: z.number().positive() });

export function mayFetchRates(config: Config): boolean {
  return config.FRANKFURTER_URL !== "off" && mayContact(config, config.FRANKFURTER_URL);
}

/** Each currency's latest rate. Their days differ, as the banks' holidays do. */
export async function fetchRates(wire: Wire): Promise<DailyRate[]> {
  const url = `${wire.config.FRANKFURTER_URL.replace(/\/$/, "")}/v2/rates?base=EUR`;
  const rows = wire.rows(Row, await wire.json(url, z.array(z.unknown())));
  const oldestFirst = rows.filter(({ quote }) => quote !== "EUR").sort((a, b) => a.date.localeCompare(b.date));
  const latest = new Map(oldestFirst.map((row) => [row.quote, row]));
  return [...latest.values()].map(({ quote, rate, date }) => ({ currency: quote, perEuro: rate, day: date }));
}
