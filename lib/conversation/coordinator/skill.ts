import type { z } from "zod";
import type { Rates } from "@/lib/platform/exchange";
import type { Locale, Text, Words } from "@/lib/platform/locale";
import type { Money } from "@/lib/platform/money";
import type { Choice } from "@/lib/platform/text/choice";
import type { Clock, Day } from "@/lib/platform/time";
import type { OfferOf } from "@/lib/travel/catalogue/offer";
import type { Found } from "@/lib/travel/result";
import type { ArgSpecs, Args, ArgsOf, OfferRef } from "./args";
import type { Expansion } from "./expansion";
import type { ItemOf } from "./items";
import type { ReplyLines } from "./step";
import type { Dispatch, Task } from "./task";
import type { Tool, ToolCall, ToolContext } from "./tool";

/** A way to choose one item of a result, such as the driest day. The rules recognise it by its words. */
export interface ItemPick<Item = unknown> extends Choice {
  choose(items: Item[], rates?: Rates): Item | undefined;
}

/** What a skill may use to word its own result. */
export interface ReplyContext {
  args: Args;
  locale: Locale;
  /** Whether this is the web chat, where a person can say yes in words. */
  takesYes: boolean;
  /** The offers that the user saw before this turn. */
  shown: Pick<OfferRef, "id" | "price">[];
}

/** As much of a planned trip as the conversation needs to book or revise it. */
export interface TripOutline {
  id: string;
  /** The trip's offers that can be held, each with its count. */
  offers: OfferRef[];
  /** The titles of the offers that must be bought separately, as by a link. */
  elsewhere: string[];
  /** The part of the trip's total that is paid on the spot. */
  atGate: Money;
  /** The id of the style by which the user can name this trip: "the cheapest". */
  choice: string;
  /** The visits that the user may ask to drop or move, each with its day, from 1. */
  visits: { title: string; day: number; start: string }[];
  hotels: OfferOf<"hotel">[];
  /** The trip's trains and flights in order, with their cities' ids. */
  rides: { kind: string; leaves: Clock; from: string | null; to: string | null }[];
  date: Day;
  days: number;
  /** How many of the trip's days each stop has. */
  stays: number[];
  /** For each offer's id, the skill that finds offers of its kind. This lets the user book "only the trains". */
  kinds: Record<string, string>;
}

/** What planners know of a skill: the rules, the model's prompt, and other programs over MCP and A2A. */
interface Planning<Specs extends ArgSpecs> {
  /** One sentence, for models and other agents. */
  description: string;
  examples: string[];
  args: Specs;
  /** Words that ask for this skill. */
  cues: Words;
  /** Words that ask for this skill only beside a place, or in a message that says nothing else: "car", 冷. */
  hints?: Words;
  /** Phrases for the text argument that must be kept whole, since they look like other things: 24小时热水, 五月天. */
  keywords?: readonly string[];
  /**
   * The words that ask for a skill whose text argument is a whole question. A subject does so by itself ("refund
   * policy"), a topic in a question ("refund"), and a hint ("cancel") in a question that names something for sale or
   * has a second hint. A word for rules ("limit") counts as a subject beside something for sale or any of the other
   * words.
   */
  answers?: Record<"subjects" | "rules" | "topics" | "hints", readonly string[]>;
  /** The arguments that together name one particular offer. */
  singledOutBy?: readonly string[];
  /** The skill belongs to another server, which the operator added. */
  isRemote?: boolean;
}

/** How the coordinator and the skill's agent run a skill. */
interface Running<Specs extends ArgSpecs, Item> {
  tools: Tool<z.ZodObject, Item>[];
  /** Chooses the tool and its input, or throws an `AppError` when there is no call to make. */
  call(args: ArgsOf<Specs>, task: Pick<Task, "id" | "upstream">): ToolCall;
  /** For a skill that needs other agents: the steps that take the place of its call. */
  expansion?: Expansion<ArgsOf<Specs>, Item>;
  /** For a skill with no tool: the work itself, in place of a call. */
  perform?(args: ArgsOf<Specs>, task: Task, context: ToolContext): Found<Item> | Promise<Found<Item>>;
  /** How long the skill's task may take, when that is not its agent's usual time. */
  timeoutMs?: number;
  /**
   * The skill reads or writes the caller's own data. So it is never cached, never given a goal, never started by a
   * plan that may yet prove invalid, and never described by a model.
   */
  personal?: boolean;
}

/** How the reviewer checks a skill's items before anyone sees them. */
interface Reviewing<Item> {
  /** Whether an item keeps to the limits among the arguments, which also hold the result's exchange rates. */
  meets?(item: Item, args: Args): boolean;
  /** What is wrong with an item that was built rather than found, such as a trip. One with a fault is dropped. */
  faults?(item: Item, task: Task, found: Found<Item>): string[];
}

/** How the presenter words and shows a skill's result. */
interface Presenting<Item> {
  /** One item in one line, for the reply, the terminal and models. Given the search's arguments, it may add the total. */
  describe(item: Item, locale: Locale, args?: Args): string;
  /** What else a model should know of an item, to weigh it against a wish. */
  elaborate?(item: Item): string;
  /** Words for items that form a series, such as days. Without this, the reply describes the first item as the best. */
  summarise?(items: Item[], locale: Locale, args?: Args): string;
  /** All that the reply says of a result, even an empty one, in place of the template. */
  tell?(items: Item[], context: ReplyContext): ReplyLines;
  /**
   * The items are passages of documents. A model, when there is one, answers from them and may repeat their prices.
   * The result's notice cites them, and says when there are none.
   */
  quotes?: boolean;
  /** When nothing is found, the result's notice says why, in place of the usual words. */
  saysWhy?: boolean;
  /** The items get a card although the skill is personal. The user cannot point at them in a later message. */
  hasCard?: boolean;
  /** The items are orders, which are streamed as parts of their own. */
  givesOrders?: boolean;
}

/** What a later step or a later message can do with a skill's items. */
interface FollowingUp<Item> {
  /** The offer that booking an item takes, or the offers of a journey's legs. */
  refer?(item: Item): OfferRef | OfferRef[];
  /** The outline of an item that is a whole trip. */
  tripOutline?(item: Item): TripOutline;
  picks?: Record<string, ItemPick<Item>>;
  /** What a picked item can give to a later step, by argument name. */
  carry?(item: Item): Args;
  /** The names that `carry` gives, and the words by which a later request asks for them all: "before the show". */
  link?: { args: readonly string[]; words?: readonly string[] };
}

/** One thing that an agent can do. The rules, the planner's prompt, the tool list and the chips all derive from it. */
export interface Skill<Specs extends ArgSpecs = ArgSpecs, Item = unknown>
  extends Planning<Specs>,
    Running<Specs, Item>,
    Reviewing<Item>,
    Presenting<Item>,
    FollowingUp<Item> {
  id: string;
  title: Text;
}

export interface Agent {
  id: string;
  /** Guides the agent's model when it is given a goal. */
  instructions: string;
  /** Guides the presenter's model on this agent's results. */
  presenting: string;
  skills: Skill[];
  /** Skills that only another skill's expansion may ask for. No planner, card or client is told of them. */
  internalSkills?: Skill[];
  /** Tools for other programs, which no skill calls and no model is given. */
  tools?: Tool[];
  /** For an agent that runs elsewhere: how its tasks get there, and how long each may take. */
  dispatch?: Dispatch;
  timeoutMs?: number;
}

/**
 * Checks a declaration, and its tools' output, against its arguments and the item that `SkillItems` lists for its id.
 * Then forgets those types, so that all skills fit one list.
 */
export function defineSkill<Id extends string, Specs extends ArgSpecs, Item>(
  skill: { id: Id } & Skill<Specs, ItemOf<Id, Item>>,
): Skill {
  return skill as unknown as Skill;
}

type InternalSkill<Specs extends ArgSpecs, Item> = { title: Text; args: Specs } & Pick<
  Skill<Specs, Item>,
  "faults" | "timeoutMs"
> &
  Required<Pick<Skill<Specs, Item>, "perform">>;

/** A skill for `Agent.internalSkills`. An internal skill has no words and no tool, since only another skill's expansion asks for it. */
export function defineInternalSkill<Id extends string, Specs extends ArgSpecs, Item>(
  skill: { id: Id } & InternalSkill<Specs, ItemOf<Id, Item>>,
): Skill {
  return defineSkill<Id, Specs, Item>({
    ...skill,
    description: skill.title.en,
    cues: { zh: [], en: [] },
    examples: [],
    tools: [],
    call() {
      throw new Error("An internal skill is performed, and calls no tool");
    },
    describe: (_, locale) => skill.title[locale],
  });
}
