// A second opinion on the presenter's fact check, which is why it shares no code with it.

const NUMBER = String.raw`\d+(?:,\d{3})*(?:\.\d+)?`;
const ANY_NUMBER = new RegExp(NUMBER, "g");
const PRICE = new RegExp(`[¥￥$€£] ?(${NUMBER})|(${NUMBER}) ?(?:元|块|美元|yuan|rmb|cny|usd|dollars?|euros?)`, "gi");
const TEMPERATURE = new RegExp(`((?<![\\dC])-)?(${NUMBER}) ?(?:°|℃|度|degrees?)`, "gi");
const TIME = /(?<!\d)(\d{1,2})(?:[:：](\d\d) ?([ap]\.?m\b)?| ?([ap]\.?m\b)|点)/gi;
const CODE = /(?<![A-Za-z\d])(?:[A-Z]{1,2}|\d[A-Z])\d{1,5}(?![A-Za-z\d])/g;

const TEMPERATURE_FIELDS = ["high", "low", "temperature", "feelsLike"];

/**
 * The prices, temperatures, times and codes in a reply that are in neither the turn's data nor the user's words.
 * It does no sums, so a true total is listed too, as is a figure from general knowledge.
 */
export function inventedIn(reply: string, data: unknown, userWords: string): string[] {
  const fields = fieldsOf(data);
  const valuesOf = (names: string[]): number[] =>
    fields.flatMap(([name, value]) => (names.includes(name) && typeof value === "number" ? value : []));
  const said = (userWords.match(ANY_NUMBER) ?? []).map(toNumber);
  const texts = [userWords, ...fields.map(([name, value]) => (name === "asOf" ? "" : String(value)))];
  const text = texts.map((words) => words.replace(/:00(?:\.\d+)?(?:Z|[+-]\d\d:\d\d)$/, "")).join("\n");

  const prices = [...said, ...valuesOf(["amount"]).map((cents) => cents / 100)];
  const temperatures = [...said, ...valuesOf(TEMPERATURE_FIELDS).flatMap((value) => [value, Math.round(value)])];
  const times = [...text.matchAll(TIME)].map(minutesOf);
  const codes: string[] = text.toUpperCase().match(CODE) ?? [];

  const unknown = (pattern: RegExp, isKnown: (match: RegExpExecArray) => boolean): string[] =>
    [...reply.matchAll(pattern)].filter((match) => !isKnown(match)).map(([words]) => words.trim());
  return [
    ...unknown(PRICE, ([, before, after]) => prices.includes(toNumber(before ?? after))),
    ...unknown(TEMPERATURE, ([, sign = "", size]) => temperatures.includes(toNumber(sign + size))),
    ...unknown(TIME, (match) => times.includes(minutesOf(match))),
    ...unknown(CODE, ([code]) => codes.includes(code)),
  ];
}

function toNumber(digits = ""): number {
  return Number(digits.replaceAll(",", ""));
}

function minutesOf([, hours, minutes = "0", ...halves]: RegExpExecArray): number {
  const half = halves.join("").toLowerCase();
  const hour = half ? (Number(hours) % 12) + (half.startsWith("p") ? 12 : 0) : Number(hours);
  return hour * 60 + Number(minutes);
}

/** Every plain value, however deep, with the name of its field. */
function fieldsOf(value: unknown, name = ""): [string, unknown][] {
  if (typeof value !== "object" || value === null) return [[name, value]];
  return Object.entries(value).flatMap(([key, inner]) => fieldsOf(inner, key));
}
