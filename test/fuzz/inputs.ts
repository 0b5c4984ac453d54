// Inputs for the fuzz: values that fit a JSON Schema, and ways to spoil them.
import type { dice } from "../dice";

type Dice = ReturnType<typeof dice>;

const DAYS = ["2027-01-09", "2027-01-15", "2027-01-20", "2027-01-20", "2027-01-22"];
export const PASSWORD = "a long password";

/** What a person would give for a field whose name matches. The first match counts. */
const USUAL: [RegExp, unknown[]][] = [
  [/^(from|departurecity|home)$/, ["杭州", "Beijing", "上海"]],
  [/city$|^(to|via|destinations?|onward|backto|door)$/, ["宁波", "上海", "Chengdu", "杭州", "昆明"]],
  [/^(enddate|newenddate|lastday)$/, ["2027-01-22", "2027-01-23"]],
  [/date$|^(days?|on|firstday)$/, DAYS],
  [/month/, ["2027-01", "2027-02"]],
  [/password/, [PASSWORD]],
  [/email/, ["lin@example.com", "omar@example.com"]],
  [/phone/, ["13800000000", "+44 20 7946 0000"]],
  [/^document$/, ["E12345678", "11010519491231002X"]],
  [/currency/, ["CNY", "CNY", "CNY", "USD"]],
  [/timezone/, ["Asia/Shanghai", "Pacific/Kiritimati", "America/Los_Angeles"]],
  [/locale/, ["zh", "en-GB"]],
  [/seat/, ["second", "first", "二等座"]],
  [/cabin/, ["economy", "商务舱"]],
  [/^(child|adult)from$/, [""]],
  [/^(trainnumber|newcode)$/, ["G1"]],
  [/^lines$/, ["1.1", "1.2"]],
  [/colour/, ["#0a7f5f"]],
  [/^(q|query|querytext)$/, ["火车票退票要手续费吗", "pandas", "云南", "G1"]],
];
/** Values for a field of any other name. A field with a pattern takes one that matches it. */
const WORDS = ["林小雨", "Omar Haddad", "湖畔客栈", "G1", "CNY", "09:00", "18:30", "1", "true", "2027-01", ...DAYS];

const ODD_TEXTS = [
  ...["", " ", "\n", "null", "NaN", "-1", "1e999", "２０２７", "²", "9".repeat(25), "长".repeat(3000)],
  ...["__proto__", "constructor", "toString", "%", "%E0%A4", "\\", "'; --", "(", "[", "$&", "{a}", "a:*&|!"],
  ...["<b>", "=1+1", "\u202e", "👨‍👩‍👧", "İß", "00000000-0000-0000-0000-000000000000"],
];
const BROKEN = ["\0", "\ud800", "\udfff"];
const ODD_DAYS =
  "0000-01-01 0001-01-01 0099-12-31 1000-01-01 1969-12-31 2027-02-30 2028-02-29 2999-12-31 9998-12-31 9999-12-31".split(
    " ",
  );
const ODD_NUMBERS = [0, -1, 0.5, 1e-9, 99, 32_768, 2 ** 31, Number.MAX_SAFE_INTEGER, -(2 ** 53), 1e21, 1e308];
const OTHER_TYPES = [
  null,
  true,
  7,
  "7",
  [],
  {},
  [null],
  [[]],
  { length: 1 },
  JSON.parse('{"__proto__":{"a":1},"toString":1}'),
];

const keyOf = (name: string) => name.toLowerCase().replaceAll("_", "");
const isObject = (value: unknown) => typeof value === "object" && value !== null;

/** The values that the server has given to one caller, by the name of their field, the newest last. */
export class Seen {
  #values = new Map<string, unknown[]>();

  of(name: string) {
    return this.#values.get(keyOf(name)) ?? [];
  }

  add(name: string, value: unknown) {
    this.#values.set(keyOf(name), [...this.of(name).filter((one) => one !== value), value].slice(-6));
  }

  /** An object's `id` goes by the name of the list or the field that holds it. */
  gather(name: string, value: unknown) {
    // Lists have their newest first.
    if (Array.isArray(value)) for (const one of value.slice(0, 3).reverse()) this.gather(name, one);
    else if (value !== null && value !== undefined) this.add(name, value);
    if (!isObject(value) || Array.isArray(value)) return;
    for (const [key, inner] of Object.entries(value)) this.gather(key === "id" ? `${name} id` : key, inner);
  }
}

/** An address in a reply may be another site's, and must never become an input. */
const hasNoAddress = (value: unknown) => !JSON.stringify(value).includes("://");

/** For an input's field, the fields of earlier replies whose values it may take. */
const SOURCES = {
  offerid: "real offer",
  order: "reference",
  replaces: "orders id",
  replacementid: "itineraries id",
  taskid: "task id",
  other: "products id",
};

/** `address` is the one server that an input may name. */
export function inputs({ one, int, maybe }: Dice, seen: Seen, address: string) {
  function text(schema, name: string) {
    const key = keyOf(name);
    if (schema.format === "uri" || /(address|ur[li]s?|origin|resource)$/.test(key)) return `${address}/page`;
    const fits = (value) =>
      typeof value === "string" &&
      value.length >= (schema.minLength ?? 0) &&
      value.length <= (schema.maxLength ?? Number.POSITIVE_INFINITY) &&
      new RegExp(schema.pattern ?? "").test(value);
    const usual = USUAL.find(([pattern]) => pattern.test(key))?.[1].filter(fits) ?? [];
    const given = seen
      .of(SOURCES[key] ?? name)
      .filter(fits)
      .filter(hasNoAddress);
    const fresh = `${int(1e7, 9e7)}-0000-4000-8000-${int(1e11, 9e11)}`;
    const pools = [usual, usual, usual, given].filter((pool) => pool.length > 0);
    return one(one(pools) ?? WORDS.filter(fits)) ?? fresh;
  }

  function number({ minimum, exclusiveMinimum, maximum = 1e6 }, name: string) {
    const least = Math.max(minimum ?? (exclusiveMinimum ?? -1) + 1, 0);
    const isSum = /price|amount|budget|deposit/i.test(name);
    const usual = isSum ? one([100, 5000, 10_000]) : one([1, 1, 1, 2, 3]);
    return maybe(0.04, Math.min(maximum, Number.MAX_SAFE_INTEGER)) ?? Math.min(Math.max(least, usual), maximum);
  }

  function object({ properties, required = [], propertyNames, additionalProperties }, name: string, depth: number) {
    if (!properties) {
      const keys = propertyNames ? [fitting(propertyNames, name, depth)] : [];
      return Object.fromEntries(keys.map((key) => [key, fitting(additionalProperties, key, depth + 1)]));
    }
    const isLike = (value) =>
      isObject(value) && Object.keys(value).every((key) => key in properties) && required.every((key) => key in value);
    const given = maybe(0.7, one(seen.of(name).filter(isLike).filter(hasNoAddress)));
    if (given) return given;
    // Each further field narrows a search, so most inputs have few.
    const odds = (one([0, 1, 2, 5]) / Object.keys(properties).length) * (depth < 5);
    const keys = Object.keys(properties).filter((key) => required.includes(key) || maybe(odds, true));
    return Object.fromEntries(
      keys.map((key) => [key, fitting(properties[key], key === "id" ? `${name} id` : key, depth + 1)]),
    );
  }

  function fitting(schema, name = "", depth = 0) {
    if (!isObject(schema)) return one(WORDS);
    if ("const" in schema) return schema.const;
    if (schema.enum) return one(schema.enum);
    const choices = schema.anyOf ?? schema.oneOf ?? schema.allOf;
    if (choices) return fitting(one(choices), name, depth);
    switch (one([schema.type].flat())) {
      case "object":
        return object(schema, name, depth);
      case "array": {
        const length = Math.min(Math.max(schema.minItems ?? 0, one([1, 1, 1, 2])), schema.maxItems ?? 2);
        const items = schema.prefixItems ?? Array(Math.max(length, schema.minItems ?? 0)).fill(schema.items);
        return items.map((item) => fitting(item, name, depth + 1));
      }
      case "integer":
      case "number":
        return number(schema, name);
      case "boolean":
        return one([true, false]);
      case "null":
        return null;
      default:
        return text(schema, name);
    }
  }

  /** Adds only to a text's end or changes a date in it, so that an address can never come to name another server. */
  function spoilText(value: string) {
    const date = /\d{4}-\d\d(-\d\d)?(?![\d-])/;
    if (date.test(value) && maybe(0.6, true)) return value.replace(date, (old) => one(ODD_DAYS).slice(0, old.length));
    return one([value + one(BROKEN), value + one(BROKEN), value + one(ODD_TEXTS), one(ODD_TEXTS), one(ODD_TEXTS)]);
  }

  /** Spoils only one part of a value, so that the request still gets as deep into the code as it can. */
  function spoil(value: unknown) {
    if (maybe(0.06, true)) return one(OTHER_TYPES);
    if (typeof value === "string") return spoilText(value);
    if (typeof value === "number") return one(ODD_NUMBERS);
    if (!isObject(value)) return one(OTHER_TYPES);
    const key = one(Object.keys(value));
    if (Array.isArray(value)) {
      const whole = maybe(0.2, one([[], [...value, ...value], Array(120).fill(value[0])]));
      return whole ?? value.map((item, at) => (String(at) === key ? spoil(item) : item));
    }
    if (key === undefined || maybe(0.03, true)) return { ...value, [one([...ODD_TEXTS, ...BROKEN])]: one(WORDS) };
    return { ...value, [key]: maybe(0.05, true) ? undefined : spoil(value[key]) };
  }

  /** Spoils a cell of a text, or cuts or overwrites the bytes of anything else. */
  function spoilFile(file: string | Buffer) {
    if (typeof file === "string") {
      const cells = file.split(/([,\n])/);
      const at = 2 * int(0, (cells.length - 1) / 2);
      return cells.with(at, /^\d+$/.test(cells[at]) ? String(one(ODD_NUMBERS)) : spoilText(cells[at])).join("");
    }
    const at = int(0, file.length - 1);
    return one([file.subarray(0, at), Buffer.from(file).fill(int(0, 255), at, Math.min(at + 4, file.length))]);
  }

  return { fitting, spoil, spoilText, spoilFile };
}
