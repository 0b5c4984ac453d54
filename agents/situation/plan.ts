import type { Route } from "@/lib/conversation/chat/message";
import type { Brief } from "@/lib/conversation/coordinator/brief";
import type { Problem, Reading } from "./situation";

type Cached = Extract<Route, `${string}-cache`>;

/** What the reply should be, beyond the cards. */
export type Reply =
  /** The template will do. */
  | "cards"
  /** The user wants the results weighed or compared. */
  | "prose"
  /** A travel question that no skill answers. */
  | "advice"
  | "off-topic"
  | NonNullable<Reading["chat"]>;

/** What the fact check let through of a model's words. */
export interface Checked {
  sentences: string[];
  /** No sentence was dropped or cut off. */
  isWhole: boolean;
  /** The model gave figures from general knowledge. */
  isGeneral: boolean;
  /** The ids of the items and orders that the dropped sentences were about. */
  lost: string[];
  /** The id of the first item that the model named on each card. */
  leads: string[];
}

export interface Prose extends Checked {
  /** A digest of what the prose was written from and a cache's key does not hold: new results, or what is on sale. */
  about: string;
}

/** A plan apart from its steps, which go to the coordinator as soon as each is known. */
export interface Plan {
  /** Who wrote the plan. */
  route: Exclude<Route, Cached>;
  /** The cache in which the plan was found, if it was not written now. */
  cached?: Cached;
  /** What the planning model said or asked outright. */
  answer?: Prose;
  /** Answers to the planning model's question, to tap. */
  choices?: string[];
  /** What the presenter's model wrote about the results. */
  prose?: Prose;
  reply: Reply;
  /** The brief as the message changed it. What the steps then say of the trip is added when they have run. */
  brief?: Brief;
  /** The ids of the items that the message pointed at, beside those that its steps name. */
  focus?: string[];
  /** Wishes that no argument holds: the rules' leftovers, or what the model listed. */
  wishes: string[];
  problems: Problem[];
  /** Each question has been put to the shop's documents already. */
  isConsulted?: boolean;
  /** The model should have planned this, and could not. */
  fellBack?: boolean;
}
