import { BLANK_SCREEN, type Screen } from "@/lib/conversation/chat/screen";
import type { Args } from "@/lib/conversation/coordinator/args";
import type { Brief } from "@/lib/conversation/coordinator/brief";
import type { Registry } from "@/lib/conversation/coordinator/registry";
import type { Step } from "@/lib/conversation/coordinator/step";
import type { Topic } from "@/lib/conversation/language/words/topics";
import type { Preferences } from "@/lib/conversation/memory/preferences";
import type { TurnModels } from "@/lib/conversation/model/models";
import type { Rates } from "@/lib/platform/exchange";
import type { Locale } from "@/lib/platform/locale";
import type { Money } from "@/lib/platform/money";
import type { Day } from "@/lib/platform/time";
import type { Span } from "@/lib/platform/trace/tracer";
import type { Coverage } from "@/lib/travel/inventory/coverage";
import type { TourName } from "@/lib/travel/inventory/tour-names";
import type { ShopFront } from "./shop";

export interface ShownOrder {
  reference: string;
  /** What the reply asked the user to do with the order. */
  asks?: "confirm" | "cancel";
  /** The hold was shown with all its travellers. */
  isReady?: boolean;
  /** The hold would replace an order. */
  isChange?: boolean;
  /** The fee for canceling, as it was shown. */
  fee?: Money;
  /** The lines that the fee was for, when others would stay. */
  lines?: string[];
  /** The lines among which the reply asked whose are to be canceled. */
  choosing?: string[];
}

/** What a thread remembers of its open request. It is stored as JSON. */
export interface TaskMemory {
  /** The last plan that had steps, with their final states and the arguments that picks carried in. */
  steps: Step[];
  /** The last search of each other skill and leg, newest first, which keeps its filters. */
  earlier: Step[];
  /** A message since the last sure plan was only guessed at, so the user may have said more than these steps hold. */
  isGuess?: boolean;
  /** The arguments that bring back each earlier version of the trip, the newest first. */
  versions?: Args[];
  /** The limits that left the last search with nothing. */
  unmet?: string[];
  /** The reference of the order for which other departures were listed. A hold of one of them replaces it. */
  changing?: string;
  /** A personal step of the very last reply, which waits for an answer. */
  waiting?: Step;
  /** The hold of the very last reply, if it failed. */
  failed?: Step;
  /** The `watch` step of the very last reply, with the ids of the watches that it showed. */
  watched?: { args: Args; ids: string[] };
  /** The arguments of the very last reply's `enquiry` step, if it passed the thread on or offered to. */
  enquired?: Args;
  /** What the very last reply told the cost of canceling, and for which day. */
  canceling?: { items: string[]; on: Day };
  /** What the very last reply was asked about a product, which "and the other one?" asks again. */
  inspected?: Args;
  /** The searches of the very last reply that found nothing, and whose place in `steps` a second try has taken. */
  unfound?: Pick<Step, "skill" | "args">[];
  /** The order of the very last reply, if it showed just one. */
  order?: ShownOrder;
  /** A digest of the messages that the rules were not sure of. A model reads those too, so a cache must tell them apart. */
  trail?: string;
  currency?: CurrencyMemory;
}

export interface CurrencyMemory {
  /** The currency of the traveller's last limit, or the one that they asked to have prices in. */
  countsIn?: string;
  /** The currency that the traveller last asked to see a price in. */
  shownIn?: string;
  /** The conversion of the very last reply, which "and in euros?" goes on from. */
  asked?: { sum?: Money; from?: string; to?: string };
}

export const NO_MEMORY: TaskMemory = { steps: [], earlier: [] };

/** Everything that a message is read against. */
export interface Situation {
  registry: Registry;
  /** Today's date in the user's time zone. */
  today: Day;
  /** The language of the message. */
  locale: Locale;
  brief: Brief;
  screen: Screen;
  memory: TaskMemory;
  /** Absent when the user has turned memory off. */
  preferences?: Preferences;
  /** The exchange rates in play, for weighing prices and for checking a model's conversions. */
  rates?: Rates;
  /** The tours on sale that the message may name. */
  tourNames?: TourName[];
  /** The shop has tours and no trains or flights, so a wish to go somewhere is for a tour. */
  goesByTour?: boolean;
  /** There are staff to pass a customer to. It is looked up only for a message whose reading depends on it. */
  hasShop?: boolean;
  /** Absent until an operator has set something up. */
  shop?: ShopFront;
}

/** The part of the situation that each turn leaves to the next. */
export type ThreadState = Pick<Situation, "brief" | "screen" | "memory">;

/** The state before a first message, and of a call from outside any thread. */
export const NOTHING_YET: ThreadState = {
  brief: {},
  screen: BLANK_SCREEN,
  memory: NO_MEMORY,
};

/** What every role knows of the turn that it works in. */
export interface Turn extends Situation {
  /** The user's message. */
  text: string;
  /** The thread's last messages, as lines of a prompt. They are loaded only if a model needs them. */
  history(): Promise<string[]>;
  /** What is on sale, loaded only if it is needed. Absent where there is no database. */
  coverage?(): Promise<Coverage>;
  /** Looks up `tourNames`, which most messages have no need of. */
  findTourNames?(): Promise<TourName[]>;
  /** Looks up `hasShop`. */
  findShop?(): Promise<boolean>;
  /** Looks up exchange rates, which costs nothing for a single currency. Absent where there is no database. */
  ratesFor?(currencies: string[]): Promise<Rates | undefined>;
  /** Absent when no model is configured. */
  models?: TurnModels;
  /** This is the web chat, where a person can say yes in words. */
  takesYes?: boolean;
  /** Staff have the thread, so a reply to a button must ask for no answer in words. */
  withStaff?: boolean;
  signal: AbortSignal;
  span: Span;
}

/** Something in a message that is impossible or cannot be done here. `said` has the user's own words for it. */
export interface Problem {
  kind:
    | "impossible-date"
    | "unclear-date"
    | "not-held"
    | "hold-stands"
    | "what-changes"
    | "not-sold"
    | "booked-before"
    | "no-note"
    | "how-holds-work"
    | "contact";
  said: string;
}

/** What the rules made of a message. */
export interface Reading {
  /** Ids are s1, s2…; each state is `submitted`. */
  steps: Step[];
  /** Every word was a span that was used, a cue or filler. */
  sure: boolean;
  /** The wishes that no step took, in the user's own words. */
  unapplied: string[];
  /** The unapplied wishes that ask for something, and so are named in the reply. */
  wishes: string[];
  problems: Problem[];
  /** The brief as the message leaves it. */
  brief?: Brief;
  /** The ids of the items that the message pointed at. */
  focus?: string[];
  /** What to say where no step answers: to small talk, to facts that were `noted`, or on a topic that no search serves. */
  chat?: "greeting" | "thanks" | "help" | "dismissal" | "noted" | "unclear" | Topic | Listing;
  /** Each question has been put to the shop's documents already. */
  isConsulted?: boolean;
  /**
   * For a message that books and also asks a question: the reading of each part, and the state in which the question
   * was read.
   */
  parts?: { ordered: Reading; asked: Reading; question: string; after: ThreadState };
}

/** A shop lists all its goods or its tours, or offers them instead of what it does not sell. */
type Listing = "goods" | "tours" | "instead";
