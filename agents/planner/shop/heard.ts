import type { Reading } from "@/agents/situation/situation";
import type { Brief } from "@/lib/conversation/coordinator/brief";
import type { Step } from "@/lib/conversation/coordinator/step";
import type { Offer } from "@/lib/travel/catalogue/offer";
import type { Clause } from "./clauses";
import type { Instruction } from "./orders";
import type { Questions } from "./questions";
import type { Wanted } from "./wanted";

/** Everything that was understood of a customer's message. */
export interface Heard {
  clauses: Clause[];
  wanted: Wanted;
  asked: Questions;
  instruction?: Instruction;
  brief: Brief;
  search: Step;
  /** The wanted offers that are on the screen already. */
  shown: Offer[];
}

export type Served = Pick<Reading, "steps"> & Partial<Reading>;

export const isAsked = ({ facts, about, day }: Questions): boolean =>
  facts.length + about.length > 0 || day !== undefined;
export const isStated = ({ says: { kind: _, ...rest } }: Wanted): boolean => Object.values(rest).some(Boolean);
