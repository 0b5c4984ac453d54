import { addDays, daysBetween } from "@/lib/platform/time";
import { json, standIn } from "./stand-in";

/** Rain falls on even days of the month, and it is warmer in the south. */
function reading(name: string, date: string, latitude: number) {
  const day = Number(date.slice(8));
  const wet = day % 2 === 0;
  const high = Math.round(48 - Math.abs(latitude)) + (day % 4);
  return {
    weather_code: wet ? 61 : day % 3,
    temperature_2m_max: high,
    temperature_2m_min: high - 7,
    temperature_2m: high - 2,
    apparent_temperature: high - 4,
    precipitation_sum: wet ? 4.2 : 0,
    precipitation_probability_max: wet ? 80 : 10,
    relative_humidity_2m: 55,
    wind_speed_10m: 9,
    wind_speed_10m_max: 14,
    uv_index_max: 3,
    is_day: 1,
    sunrise: `${date}T06:50`,
    sunset: `${date}T17:20`,
  }[name];
}

/** Open-Meteo's forecast and geocoding APIs, from their documented contract. It knows one village, Hallstatt. */
export function openMeteo(now = () => new Date()) {
  return standIn(({ url }, response) => {
    const query = (name: string) => url.searchParams.get(name) ?? "";
    if (url.pathname === "/v1/search") {
      const village = {
        name: "Hallstatt",
        latitude: 47.56,
        longitude: 13.65,
        timezone: "Europe/Vienna",
        country: "Austria",
      };
      return json(response, "hallstatt".startsWith(query("name").toLowerCase()) ? { results: [village] } : {});
    }
    const today = now().toISOString().slice(0, 10);
    const latitude = Number(query("latitude"));
    const fields = (group: string, read: (name: string) => unknown) =>
      Object.fromEntries(
        query(group)
          .split(",")
          .map((name) => [name, read(name)]),
      );
    if (query("current")) {
      return json(response, {
        current: { time: `${today}T12:00`, ...fields("current", (name) => reading(name, today, latitude)) },
      });
    }
    const [first, last] = [query("start_date"), query("end_date")];
    if (last > addDays(today, 15) || first < addDays(today, -92)) {
      return json(response, { error: true, reason: "Parameter 'end_date' is out of allowed range" }, 400);
    }
    const time = Array.from({ length: daysBetween(first, last) + 1 }, (_, i) => addDays(first, i));
    const places = query("latitude")
      .split(",")
      .map((one) => ({
        daily: { time, ...fields("daily", (name) => time.map((date) => reading(name, date, Number(one)))) },
      }));
    json(response, places.length > 1 ? places : places[0]);
  });
}
