import type { Reading } from "@/agents/situation/situation";
import type { Brief } from "@/lib/conversation/coordinator/brief";
import type { Step } from "@/lib/conversation/coordinator/step";
import type { Offer } from "@/lib/travel/catalogue/offer";
import type { Clause } from "./clauses";
import type { Instruction } from "./orders";
import type { Questions } from "./questions";
import type { Wanted } from "./wanted";

/** All that was made of a message. */
export interface Heard {
  clauses: Clause[];
  wanted: Wanted;
  asked: Questions;
  instruction?: Instruction;
  brief: Brief;
  search: Step;
  /** What is wanted, where the screen has it already. */
  shown: Offer[];
}

export type Served = Pick<Reading, "steps"> & Partial<Reading>;

export const isAsked = ({ facts, about, day }: Questions): boolean =>
  facts.length + about.length > 0 || day !== undefined;
export const isStated = ({ says: { kind: _, ...rest } }: Wanted): boolean => Object.values(rest).some(Boolean);
