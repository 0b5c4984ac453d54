import { addDays, type Day, DEFAULT_ZONE, dayIn } from "@/lib/platform/time";

const CITIES = ["北京", "上海", "广州", "南京", "武汉", "长沙", "郑州", "西安", "杭州"];
const ROUTES = CITIES.flatMap((from) => CITIES.filter((to) => to !== from).map((to) => `${from}到${to}`));
const DAYS = 28;

const inDays = (count: number): Day => addDays(dayIn(new Date(), DEFAULT_ZONE), count);

/** One of about two thousand, so that a user seldom repeats one and meets the cache. */
export const trainSearch = (n: number): string =>
  `${inDays(3 + (Math.floor(n / ROUTES.length) % DAYS))} ${ROUTES[n % ROUTES.length]}的火车`;

/** Past days are not stored, so each of these waits for the provider. */
export const pastWeather = (n: number): string =>
  `${inDays(-2 - (Math.floor(n / CITIES.length) % 80))} ${CITIES[n % CITIES.length]}的天气`;

/** The rules are not sure of it, so a model plans and answers. */
export const FOR_THE_MODEL =
  "My grandmother dreads crowds, so how would you get her from Shanghai to Hangzhou tomorrow?";
