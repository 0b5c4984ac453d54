import type { Rates } from "@/lib/platform/exchange";
import type { Locale, Text, Words } from "@/lib/platform/locale";
import type { Money } from "@/lib/platform/money";
import type { Choice } from "@/lib/platform/text/choice";
import type { Clock, Day } from "@/lib/platform/time";
import type { OfferOf } from "@/lib/travel/catalogue/offer";
import type { Found } from "@/lib/travel/result";
import type { ArgSpecs, Args, ArgsOf, OfferRef } from "./args";
import type { Expansion } from "./expansion";
import type { Suggestion } from "./step";
import type { Dispatch, Task } from "./task";
import type { Tool, ToolCall, ToolContext } from "./tool";

/** A way to choose one item of a result, such as the driest day. Its words let the rules hear it. */
export interface ItemPick<Item = unknown> extends Choice {
  choose(items: Item[], rates?: Rates): Item | undefined;
}

/** What a skill may use to word its own result. */
export interface Telling {
  args: Args;
  locale: Locale;
  /** Whether this is the web chat, where a person can say yes in words. */
  takesYes: boolean;
  /** The offers that the user saw before this turn. */
  shown: Pick<OfferRef, "id" | "price">[];
}

export interface Told {
  lines: string[];
  answers?: Suggestion[];
  /** The ids of the items that it singles out, which "it" then means. */
  focus?: string[];
  /** It could only say that it does not know. */
  isSilent?: boolean;
}

/** An item made of several offers, which is booked or revised as one. */
export interface Bundle {
  id: string;
  /** Those that can be held, each with its count. */
  offers: OfferRef[];
  /** The titles of those that must be bought apart, as by link. */
  elsewhere: string[];
  /** The part of its total that is paid on the spot. */
  atGate: Money;
  /** The id of the skill's choice that names it: "the cheapest". */
  choice: string;
  /** What the user may ask to drop or move, each with its day, from 1. */
  visits: { title: string; day: number; start: string }[];
  hotels: OfferOf<"hotel">[];
  /** Its trains and flights in order, with their cities' ids. */
  rides: { kind: string; leaves: Clock; from: string | null; to: string | null }[];
  date: Day;
  days: number;
  /** How many of those days each stop has. */
  stays: number[];
  /** By an offer's id, the skill that finds its kind: "only the trains". */
  kinds: Record<string, string>;
}

/** One thing that an agent can do. The rules, the planner's prompt, the tool list and the chips all derive from it. */
export interface Skill<Specs extends ArgSpecs = ArgSpecs, Item = unknown> {
  id: string;
  title: Text;
  /** One sentence, for models and other agents. */
  description: string;
  args: Specs;
  /** Words that ask for this skill. */
  cues: Words;
  /** Words that ask for it only beside a place, or in a message that says nothing else: "car", 冷. */
  hints?: Words;
  /** Phrases for its text argument that must be kept whole, since they look like other things: 24小时热水, 五月天. */
  keywords?: readonly string[];
  /**
   * For a skill whose text argument is a whole question. A subject asks for it by itself ("refund policy"), a topic
   * in a question ("refund"), and a hint ("cancel") in a question that names something for sale or has a second hint.
   * A word for rules ("limit") is a subject beside something for sale or any of the others.
   */
  answers?: Record<"subjects" | "rules" | "topics" | "hints", readonly string[]>;
  /**
   * Its items are passages of documents. A model, when there is one, answers from them and may repeat their prices.
   * Its notice cites them, and says when there are none.
   */
  quotes?: boolean;
  /** When it finds nothing, its notice says why, in place of the usual words. */
  saysWhy?: boolean;
  /** It is another server's, which the operator added. */
  isRemote?: boolean;
  examples: string[];
  tools: Tool[];
  /** Chooses the tool and its input, or throws an `AppError` when there is no call to make. */
  call(args: ArgsOf<Specs>, task: Pick<Task, "id" | "upstream">): ToolCall;
  /** For a skill that needs other agents: the steps that take the place of its call. */
  expansion?: Expansion<ArgsOf<Specs>, Item>;
  /** For a duty: the work itself, in place of a call. */
  perform?(args: ArgsOf<Specs>, task: Task, context: ToolContext): Found<Item> | Promise<Found<Item>>;
  /** How long its task may take, when that is not its agent's usual time. */
  timeoutMs?: number;
  /**
   * It reads or writes the caller's own data. So it is never cached, never given a goal, never started by a plan
   * that may yet prove invalid, and never described by a model.
   */
  personal?: boolean;
  /** It is personal, and its items are shown on a card all the same. They cannot be pointed at. */
  hasCard?: boolean;
  /** Its items are orders, which are sent as parts of their own. */
  givesOrders?: boolean;
  /** All that the reply says of a result, even an empty one, in place of the template. */
  tell?(items: Item[], telling: Telling): Told;
  /** For items that can be booked: the offer, or a journey's legs, which the party takes. */
  refer?(item: Item): OfferRef | OfferRef[];
  bundle?(item: Item): Bundle;
  /** The arguments that together name one particular offer. */
  singledOutBy?: readonly string[];
  /** One item in one line, for the reply, the terminal and models. With its search's arguments, it may tell their total. */
  describe(item: Item, locale: Locale, args?: Args): string;
  /** What else a model should know of an item, to weigh it against a wish. */
  elaborate?(item: Item): string;
  /** For items that form a series, such as days. Without it, the reply describes the first item as the best. */
  summarise?(items: Item[], locale: Locale, args?: Args): string;
  /** Whether an item keeps to the limits among the arguments, which hold its result's `rates`. The reviewer takes out those that do not. */
  meets?(item: Item, args: Args): boolean;
  /** What is wrong with an item that was built rather than found. The reviewer takes out any with a fault. */
  faults?(item: Item, task: Task, found: Found<Item>): string[];
  picks?: Record<string, ItemPick<Item>>;
  /** What a picked item can give to a later step, by argument name. */
  carry?(item: Item): Args;
  /** The names that `carry` gives, and the words by which a later request asks for them all: "before the show". */
  link?: { args: readonly string[]; words?: readonly string[] };
}

export interface Agent {
  id: string;
  /** Guides the agent's model when it is given a goal. */
  instructions: string;
  /** Guides the presenter's model on this agent's results. */
  presenting: string;
  skills: Skill[];
  /** Skills that only another skill's expansion may ask for. No planner, card or client is told of them. */
  duties?: Skill[];
  /** Tools for other programs, which no skill calls and no model is given. */
  tools?: Tool[];
  /** For an agent that runs elsewhere: how its tasks get there, and how long each may take. */
  dispatch?: Dispatch;
  timeoutMs?: number;
}

/** Checks a declaration against its own arguments and items, then forgets their types so that skills fit one list. */
export function defineSkill<Specs extends ArgSpecs, Item>(skill: Skill<Specs, Item>): Skill {
  return skill as unknown as Skill;
}
