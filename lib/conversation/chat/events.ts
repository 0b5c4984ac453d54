import type { Order } from "@/lib/travel/booking/order";
import type { StepResult } from "@/lib/travel/result";
import type { Brief } from "../coordinator/brief";
import type { Step } from "../coordinator/step";
import type { ChatParts, Suggestion, TurnMetadata } from "./message";

/** All that a turn says, in order. `start` is first and `finish` is last. */
export type TurnEvent =
  | { type: "start"; messageId: string }
  /** The whole plan again, whenever a step is added or changes. */
  | { type: "plan"; steps: Step[] }
  | { type: "result"; result: StepResult }
  | { type: "order"; order: Order }
  | { type: "brief"; brief: Brief }
  | ({ type: "currency" } & ChatParts["currency"])
  | { type: "text"; delta: string }
  | { type: "suggestions"; suggestions: Suggestion[] }
  | { type: "finish"; metadata: TurnMetadata };

export type Emit = (event: TurnEvent) => void;
