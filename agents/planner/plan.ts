import type { Route } from "@/lib/chat/message";
import type { Problem, Reading } from "./reading";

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

/** A plan apart from its steps, which go to the coordinator as soon as each is known. */
export interface Plan {
  route: Route;
  reply: Reply;
  /** Wishes that no argument holds: the rules' leftovers, or what the model listed. */
  wishes: string[];
  problems: Problem[];
  /** The model should have planned this, and could not. */
  fellBack?: boolean;
}
