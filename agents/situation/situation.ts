import { BLANK_SCREEN, type Screen } from "@/lib/conversation/chat/screen";
import type { OfferRef } from "@/lib/conversation/coordinator/args";
import type { Brief } from "@/lib/conversation/coordinator/brief";
import type { Registry } from "@/lib/conversation/coordinator/registry";
import type { Bundle } from "@/lib/conversation/coordinator/skill";
import type { Step } from "@/lib/conversation/coordinator/step";
import type { Preferences } from "@/lib/conversation/memory/preferences";
import type { TurnModels } from "@/lib/conversation/model/models";
import type { Locale } from "@/lib/platform/locale";
import type { Money } from "@/lib/platform/money";
import type { Day } from "@/lib/platform/time";
import type { Span } from "@/lib/platform/trace/tracer";
import type { Coverage } from "@/lib/travel/inventory/coverage";

/** The offers of one card, in the order of their numbers, and the party that they were found for. */
export interface ShownList {
  skill: string;
  count?: number;
  rooms?: number;
  offers: OfferRef[];
  /** Train and flight numbers, and sellers' codes. */
  codes: string[];
  /** In place of offers, where each item is made of several. */
  bundles?: Bundle[];
}

export interface ShownOrder {
  reference: string;
  /** What the reply asked about it. */
  asks?: "confirm" | "cancel";
  /** The hold was shown with all its travellers. */
  isReady?: boolean;
  /** The fee for canceling, as it was shown. */
  fee?: Money;
}

/** What a thread remembers of its open request. It is stored as JSON. */
export interface TaskMemory {
  /** The last plan that had steps, with their final states and the arguments that picks carried in. */
  steps: Step[];
  /** Steps of earlier plans, newest first, for "there" and "that day". */
  earlier: Step[];
  /** A message since the last sure plan was only guessed at, so the user may have said more than these steps hold. */
  isGuess?: boolean;
  /** The lists of the last reply that had any. */
  shown?: ShownList[];
  /** A list of bundles that later lists have pushed out of `shown`, for "the trip". */
  setAside?: ShownList;
  /** A personal step of the very last reply, which waits for an answer. */
  waiting?: Step;
  /** The order of the very last reply, if it showed just one. */
  order?: ShownOrder;
  /** A digest of the messages that the rules were not sure of. A model reads those too, so a cache must tell them apart. */
  trail?: string;
}

export const NO_MEMORY: TaskMemory = { steps: [], earlier: [] };

/** All that words are read against. */
export interface Situation {
  registry: Registry;
  /** In the user's time zone. */
  today: Day;
  /** The language of the message. */
  locale: Locale;
  brief: Brief;
  screen: Screen;
  memory: TaskMemory;
  /** Absent when the user has turned memory off. */
  preferences?: Preferences;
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
  /** What is on sale, loaded in the same way. Absent where there is no database. */
  coverage?(): Promise<Coverage>;
  /** Absent when no model is configured. */
  models?: TurnModels;
  /** This is the web chat, where a person can say yes in words. */
  takesYes?: boolean;
  signal: AbortSignal;
  span: Span;
}

/** Something in a message that cannot be, in the user's own words. */
export interface Problem {
  kind: "impossible-date";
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
  problems: Problem[];
  /** The brief as the message changed it. */
  brief?: Brief;
  /** The ids of the items that the message pointed at. */
  focus?: string[];
  /** For a message with no steps that the rules understood all the same. */
  chat?: "greeting" | "thanks" | "help" | "dismissal";
}
