import { z } from "zod";
import type { Text, Words } from "@/lib/platform/locale";
import { Money } from "@/lib/platform/money";
import { type Choices, choiceIds } from "@/lib/platform/text/choice";
import { Clock, Day } from "@/lib/platform/time";
import { Children, MAX_CHILD_AGE } from "@/lib/travel/catalogue/ages";
import { Place } from "@/lib/travel/places/place";
import type { Limit } from "../language/words/limits";

/** What an argument holds. The rules, the planner's prompt and the chips all go by this, never by its name. */
export type ArgKind =
  | { kind: "place"; role: "origin" | "destination" | "location" | "via" }
  /** `handover` marks the day on which a room or a car is given back, which does not count towards the length. */
  | { kind: "day"; role: "start" | "end"; handover?: boolean }
  | { kind: "clock"; role: "after" | "before" | "arrival" }
  /** `per` marks a second price of one skill, which is for each person or night, or for one part of a whole. */
  | { kind: "price"; role: "min" | "max"; per?: "person" | "night" | "part" }
  | { kind: "number"; unit: "person" | "day" | "hour" | "room" | "star" | "rating" }
  | { kind: "code"; mode: "train" | "flight" }
  /** `rival` is a kind of argument that says the same thing another way, so that in a follow-up each replaces the other. */
  | { kind: "choice"; choices: Choices; rival?: "day" }
  /** Leftover words that the tool searches on: a proper name, or any words about a topic. */
  | { kind: "text"; role: "name" | "topic" }
  /** All the words of a request to a remote agent, or a value that no search's words fill. */
  | { kind: "text"; role: "request" | "value" }
  /** What the user does not want: ids of the skill's choices or, where it has a topic, any words. */
  | { kind: "exclusions" }
  /** Further destinations, in order. */
  | { kind: "stops" }
  /** The names of what must not be missed. */
  | { kind: "musts" }
  /** The id of an item shown earlier in the thread, which this step revises. Its task gets that item upstream. */
  | { kind: "basis" }
  /** Offers that the user has been shown. It has no chip. */
  | { kind: "offers" }
  /** The ids of items or orders on the screen. It has no chip. */
  | { kind: "shown" }
  /** Whole searches, each a skill with its arguments. It has no chip, and no model is told of it. */
  | { kind: "searches" }
  /** The facts that a question asks for, from a closed set. It has no chip. */
  | { kind: "facts"; choices: Choices }
  /** The children's ages, with null for one that was not said. */
  | { kind: "ages" }
  /** The ids of an offer's extras, each once for every place that takes it. It has no chip. */
  | { kind: "extras" }
  /** What the traveller would like to see or do. */
  | { kind: "wishes" };

export interface ArgWording {
  label: Text;
  /** Asked when the argument is missing, with `answers` to tap. */
  question?: Text;
  answers?: Words;
}

/** An argument without its schema, which is all that a page needs. */
export type ArgView = ArgKind &
  ArgWording & {
    required: boolean;
    /** Another argument which, when given, makes this one needless. */
    unless?: string;
    /** The user's preference that fills this argument when the message does not. */
    preference?: string;
    /** The fact of the brief that this argument stands for. The brief supplies the argument, and learns from it. */
    brief?: string;
    /** The smallest party that makes a difference to the search. The brief supplies no count below it. */
    mattersFrom?: number;
    /** The kind of limit that this argument sets, by which the user can lift it: "any class". */
    limit?: Limit;
    /** The argument applies only to the way back. */
    leg?: "back";
    /** No model is told of this argument, which keeps prompts short. */
    unlisted?: boolean;
    /** The rules leave this argument's choices out of their vocabulary, since a frame of the skill's own reads them. */
    unheard?: boolean;
    /** The argument holds for one turn, as "cheaper" does. It has no chip, and the thread does not remember it. */
    fleeting?: boolean;
  };

export type Arg<T = unknown, Required extends boolean = boolean> = ArgView & {
  schema: z.ZodType<T>;
  required: Required;
};

export type ArgSpecs = Record<string, Arg>;
export type Args = Record<string, unknown>;
export type ArgsOf<Specs extends ArgSpecs> = {
  [Name in keyof Specs]: z.infer<Specs[Name]["schema"]> | (Specs[Name]["required"] extends true ? never : undefined);
};

/** The arguments that have a value. */
export function given(args: Args): Args {
  return Object.fromEntries(Object.entries(args).filter(([, value]) => value !== undefined));
}

function arg<T>(kind: ArgKind, schema: z.ZodType<T>, wording: ArgWording): Arg<T, true> {
  return { ...kind, ...wording, schema, required: true };
}

export function optional<T>(spec: Arg<T>): Arg<T, false> {
  return { ...spec, required: false };
}

/**
 * Ties an argument to a fact of the brief. Given undefined, unties it, so that the brief neither supplies nor learns
 * it.
 */
export function briefed<Spec extends Arg>(fact: string | undefined, spec: Spec): Spec {
  return { ...spec, brief: fact };
}

export function limiting<Spec extends Arg>(limit: Limit | undefined, spec: Spec): Spec {
  return { ...spec, limit };
}

export function requiredUnless<T>(other: string, spec: Arg<T>): Arg<T> {
  return { ...spec, unless: other };
}

const CITIES: Words = { zh: ["北京", "上海", "成都", "广州"], en: ["Beijing", "Shanghai", "Chengdu", "Guangzhou"] };

const PLACES = {
  origin: { label: { zh: "出发地", en: "From" }, question: { zh: "从哪里出发？", en: "Where are you leaving from?" } },
  destination: { label: { zh: "目的地", en: "To" }, question: { zh: "要去哪里？", en: "Where are you going?" } },
  location: { label: { zh: "城市", en: "City" }, question: { zh: "哪个城市？", en: "Which city?" } },
  via: { label: { zh: "中转", en: "Via" }, question: { zh: "在哪里中转？", en: "Where would you change?" } },
} satisfies Record<string, ArgWording>;

export function place(role: keyof typeof PLACES, wording?: Partial<ArgWording>): Arg<Place, true> {
  const spec = arg({ kind: "place", role }, Place, { ...PLACES[role], answers: CITIES, ...wording });
  return role === "via" ? spec : briefed(role === "origin" ? "from" : "to", spec);
}

const DAYS = {
  start: {
    label: { zh: "日期", en: "Date" },
    question: { zh: "哪一天？", en: "Which day?" },
    answers: { zh: ["今天", "明天", "后天", "周六"], en: ["Today", "Tomorrow", "Friday", "Saturday"] },
  },
  end: { label: { zh: "结束日期", en: "Until" }, question: { zh: "到哪一天？", en: "Until which day?" } },
} satisfies Record<string, ArgWording>;

export function day(role: keyof typeof DAYS = "start", wording?: Partial<ArgWording>): Arg<Day, true> {
  return briefed(role === "start" ? "date" : "endDate", arg({ kind: "day", role }, Day, { ...DAYS[role], ...wording }));
}

export function handoverDay(label: Text): Arg<Day, true> {
  return briefed("endDate", arg({ kind: "day", role: "end", handover: true }, Day, { ...DAYS.end, label }));
}

const CLOCKS = {
  after: { zh: "最早出发", en: "Leaving after" },
  before: { zh: "最晚出发", en: "Leaving by" },
  arrival: { zh: "最晚到达", en: "Arriving by" },
} satisfies Record<string, Text>;

export function clock(role: keyof typeof CLOCKS): Arg<Clock, true> {
  return limiting("time", arg({ kind: "clock", role }, Clock, { label: CLOCKS[role] }));
}

const PRICES = { min: { zh: "最低价", en: "At least" }, max: { zh: "最高价", en: "At most" } } satisfies Record<
  string,
  Text
>;

export function price(
  role: keyof typeof PRICES,
  wording?: Partial<ArgWording>,
  per?: "person" | "night" | "part",
): Arg<Money, true> {
  return limiting(
    "price",
    arg({ kind: "price", role, ...(per && { per }) }, Money, { label: PRICES[role], ...wording }),
  );
}

const NUMBERS = {
  person: { label: { zh: "人数", en: "People" }, schema: z.int().min(1).max(99) },
  day: { label: { zh: "天数", en: "Days" }, schema: z.int().min(1).max(366) },
  hour: { label: { zh: "路上最多几小时", en: "Most hours on the way" }, schema: z.number().positive().max(48) },
  room: { label: { zh: "房间数", en: "Rooms" }, schema: z.int().min(1).max(99) },
  star: { label: { zh: "星级", en: "Stars" }, schema: z.int().min(1).max(5) },
  rating: { label: { zh: "最低评分", en: "Rated at least" }, schema: z.number().min(0).max(5) },
};

export function number(unit: keyof typeof NUMBERS): Arg<number, true> {
  const { label, schema } = NUMBERS[unit];
  const fact = unit === "person" ? "count" : unit === "day" ? "days" : undefined;
  const limit = unit === "star" ? "stars" : unit === "rating" ? unit : undefined;
  return limiting(limit, briefed(fact, arg({ kind: "number", unit }, schema, { label })));
}

const CODES = { train: { zh: "车次", en: "Train" }, flight: { zh: "航班号", en: "Flight" } } satisfies Record<
  string,
  Text
>;

export function code(mode: keyof typeof CODES): Arg<string, true> {
  return arg({ kind: "code", mode }, z.string().regex(/^[A-Z\d]{2,7}$/), { label: CODES[mode] });
}

export function oneOf<Id extends string>(choices: Choices<Id>, label: Text, rival?: "day"): Arg<Id, true> {
  return arg({ kind: "choice", choices, ...(rival && { rival }) }, z.enum(choiceIds(choices)) as z.ZodType<Id>, {
    label,
  });
}

const Phrase = z.string().trim().min(1).max(200);

const Request = z.string().trim().min(1).max(2000);

export function text(role: Extract<ArgKind, { kind: "text" }>["role"], label: Text): Arg<string, true> {
  return arg({ kind: "text", role }, role === "request" ? Request : Phrase, { label });
}

/** A currency, as its ISO code. */
export function currency(label: Text): Arg<string, true> {
  return arg({ kind: "text", role: "value" }, Money.shape.currency, { label });
}

export function exclusions(): Arg<string[], true> {
  return arg({ kind: "exclusions" }, z.array(Phrase).min(1).max(10), { label: { zh: "不要", en: "Not" } });
}

/**
 * A destination of a trip, with how long the user said to stay, how to get there, and whether they arrange their own
 * way there (`ownWay`) or their own bed (`ownStay`).
 */
export const Stop = Place.extend({
  days: z.int().min(1).max(366).optional(),
  by: z.enum(["train", "high_speed", "flight"]).optional(),
  ownWay: z.boolean().optional(),
  ownStay: z.boolean().optional(),
});
export type Stop = z.infer<typeof Stop>;

export function stops(): Arg<Stop[], true> {
  return briefed(
    "onward",
    arg({ kind: "stops" }, z.array(Stop).min(1).max(10), { label: { zh: "再去", en: "Then to" } }),
  );
}

export function musts(): Arg<string[], true> {
  return arg({ kind: "musts" }, z.array(Phrase).min(1).max(10), { label: { zh: "必去", en: "Must see" } });
}

export function wishes(): Arg<string[], true> {
  return arg({ kind: "wishes" }, z.array(Phrase).min(1).max(10), { label: { zh: "想法", en: "Wishes" } });
}

export function ages(): Arg<(number | null)[], true> {
  const schema = z.array(z.int().min(0).max(MAX_CHILD_AGE).nullable()).min(1).max(98);
  const years = Array.from({ length: MAX_CHILD_AGE }, (_, at) => at + 1);
  const wording = {
    label: { zh: "儿童", en: "Children" },
    question: { zh: "孩子出发时几岁？", en: "How old will each child be on the day?" },
    answers: {
      zh: ["不满1岁", ...years.map((age) => `${age}岁`)],
      en: ["Under 1", ...years.map((age) => `Age ${age}`)],
    },
  };
  return briefed("children", arg({ kind: "ages" }, schema, wording));
}

/**
 * The size of the party, children included, and the children's ages. A model gives the ages to the brief, which
 * supplies the two together.
 */
export const PARTY_ARGS = { count: optional(number("person")), children: { ...optional(ages()), unlisted: true } };

const ExtraIds = z.array(Phrase).max(100);

export function extras(): Arg<string[], true> {
  return arg({ kind: "extras" }, ExtraIds, {
    label: { zh: "附加项", en: "Extras" },
    question: { zh: "要不加它，直接订吗？", en: "Shall I hold it without?" },
    answers: { zh: ["不加单房差"], en: ["Without the single supplement"] },
  });
}

export function shown(): Arg<string[], true> {
  return arg({ kind: "shown" }, z.array(z.string().min(1).max(200)).min(1).max(30), {
    label: { zh: "所问的", en: "About" },
    question: { zh: "你问的是哪一个？可以说它的序号。", en: "Which one do you mean? You can give its number." },
  });
}

export function facts<Id extends string>(choices: Choices<Id>): Arg<Id[], true> {
  const schema = z.array(z.enum(choiceIds(choices)) as z.ZodType<Id>).min(1);
  return arg({ kind: "facts", choices }, schema, { label: { zh: "问题", en: "Asked" } });
}

export function basis(): Arg<string, false> {
  const spec = arg({ kind: "basis" }, z.string().min(1).max(200), { label: { zh: "原方案", en: "Based on" } });
  return { ...optional(spec), unlisted: true, fleeting: true };
}

const Search = z.object({ skill: z.string().max(64), args: z.record(z.string().max(64), z.unknown()) });

export function searches(question: Text): Arg<z.infer<typeof Search>[], false> {
  const spec = arg({ kind: "searches" }, z.array(Search).min(1).max(8), {
    label: { zh: "查询", en: "Search" },
    question,
  });
  return { ...optional(spec), unlisted: true, fleeting: true };
}

export const OfferRef = z.object({
  id: z.string().max(200),
  /** The price as it was shown to the user. */
  price: Money.optional(),
  /** How many people one unit is for. */
  takes: z.int().min(1).optional(),
  /** How many units, when that does not follow from the party. */
  count: z.int().min(1).optional(),
  /** The children among this offer's `count`, and its extras, when the offers of one step differ in these. */
  children: Children.optional(),
  extras: ExtraIds.optional(),
});
export type OfferRef = z.infer<typeof OfferRef>;

export function offers(): Arg<OfferRef[], true> {
  return arg({ kind: "offers" }, z.array(OfferRef).min(1).max(20), {
    label: { zh: "要订的", en: "Offer" },
    question: {
      zh: "要订哪一个？可以说序号，或点它的“预订”。",
      en: "Which one? Give its number, or press its Book button.",
    },
    answers: { zh: ["第一个", "最便宜的"], en: ["The first one", "The cheapest"] },
  });
}
