import { addDays } from "@/lib/platform/time";
import { json, standIn } from "../stand-in";

/** Made-up rates, at which a dollar is 7 yuan, a euro 8.40, a pound 10.50, and 100 yen are 5. */
const PER_EURO = { EUR: 1, USD: 1.2, CNY: 8.4, GBP: 0.8, JPY: 168, HKD: 9.36, KRW: 1680, SGD: 1.6, THB: 42, AUD: 1.8 };

/** Frankfurter's second API, from its OpenAPI document. Its rates are yesterday's. */
export async function frankfurter(now = () => new Date()) {
  const service = await standIn(({ url }, response) => {
    const base = url.searchParams.get("base")?.toUpperCase() ?? "EUR";
    if (url.pathname !== "/v2/rates") return json(response, { status: 404, message: "not found" }, 404);
    if (!PER_EURO[base]) return json(response, { status: 422, message: `invalid currency: ${base}` }, 422);
    const date = addDays(now().toISOString().slice(0, 10), -1);
    const rows = Object.entries(PER_EURO).map(([quote, rate]) => ({ date, base, quote, rate: rate / PER_EURO[base] }));
    json(response, rows);
  });
  return { ...service, settings: { FRANKFURTER_URL: service.url } };
}
