// Ticketmaster and QWeather, from their contracts. A test sets `rows` to what they should list.
import { gzipSync } from "node:zlib";
import { json, standIn } from "../stand-in";

export const KEY = "s3cret-KEY";

export const eventRow = (n = 0, changes = {}) => ({
  id: `event-${n}`,
  name: `The Lanterns, night ${n}`,
  url: `http://www.ticketmaster.co.uk/event/${n}`,
  dates: {
    start: { localDate: "2027-01-09", localTime: "19:30:00" },
    timezone: "Europe/London",
    status: { code: "onsale" },
  },
  priceRanges: [{ currency: "GBP", min: 45.5, max: 120 }],
  classifications: [{ genre: { name: "Rock" } }],
  _embedded: {
    venues: [{ name: "Dock Hall", city: { name: "London" }, country: { countryCode: "GB" } }],
    attractions: [{ name: "The Lanterns" }],
  },
  ...changes,
});

export async function ticketmaster() {
  const state = { rows: [eventRow()] };
  const service = await standIn(({ url: { searchParams: query } }, response) => {
    if (query.get("apikey") !== KEY) return json(response, { fault: { faultstring: "Invalid ApiKey" } }, 401);
    const [size, number] = [Number(query.get("size")), Number(query.get("page"))];
    const events = state.rows.slice(size * number, size * (number + 1));
    const page = { size, number, totalElements: state.rows.length, totalPages: Math.ceil(state.rows.length / size) };
    json(response, { page, ...(events.length > 0 && { _embedded: { events } }) });
  });
  return Object.assign(state, service, { settings: { TICKETMASTER_API_KEY: KEY, TICKETMASTER_URL: service.url } });
}

const measure = (value, unit) => ({ value, unit });
const half = (code, rain, probability, speed) => ({
  condition: { text: "", code },
  wind: { speed: measure(speed, "m/s") },
  precipitation: { amount: measure(rain, "mm"), probability },
});

/** A day in Beijing from the 8th of January on, with times in UTC. */
export const dayRow = (n = 0) => ({
  forecastStartTime: `2027-01-${String(7 + n).padStart(2, "0")}T16:00Z`,
  temperatureMax: measure(3.46, "°C"),
  temperatureMin: measure(-6.2, "°C"),
  uvIndexMax: 2,
  astro: { sunrise: "2027-01-07T23:36Z", sunset: "2027-01-08T09:06Z" },
  daytime: half("404", 1.25, 0.6, 2.5),
  nighttime: half("151", 0.5, 0.2, 5),
});

export async function qweather() {
  const state = { rows: [dayRow()] };
  const service = await standIn(({ url, headers }, response) => {
    const reply = (body) =>
      response
        .writeHead(200, { "content-type": "application/json", "content-encoding": "gzip" })
        .end(gzipSync(JSON.stringify(body)));
    const refuse = (status) => json(response, { error: { status, title: "Refused" } }, status);
    const [, claims] = headers.authorization?.split(".") ?? [];
    const hasJwt = claims && JSON.parse(Buffer.from(claims, "base64url").toString()).iss;
    if (headers["x-qw-api-key"] !== KEY && !hasJwt) return refuse(401);
    if (url.pathname.startsWith("/weather/v1/daily/")) {
      const days = Number(url.searchParams.get("days"));
      return days >= 1 && days <= 10 ? reply({ days: state.rows }) : refuse(400);
    }
    if (url.pathname.startsWith("/weather/v1/current/")) {
      return reply({
        ...half("502", 0, 0, 3),
        temperature: measure(-1.04, "°C"),
        feelsLike: measure(-4, "°C"),
        humidity: 0.41,
      });
    }
    const village = { name: "Hallstatt", adm1: "Upper Austria", lat: "47.56", lon: "13.65", tz: "Europe/Vienna" };
    return url.searchParams.get("location") === village.name
      ? reply({ code: "200", location: [village] })
      : refuse(400);
  });
  return Object.assign(state, service, { settings: { QWEATHER_URL: service.url, QWEATHER_API_KEY: KEY } });
}
