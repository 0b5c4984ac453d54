import type { Choice } from "../language/choice";
import type { Locale, Text, Words } from "../locale";
import type { Tool, ToolCall } from "../mcp/tool";
import type { ArgSpecs, Args, ArgsOf } from "./args";

/** A way to choose one item of a result, such as the driest day. Its words let the rules hear it. */
export interface ItemPick<Item = unknown> extends Choice {
  choose(items: Item[]): Item | undefined;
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
  examples: string[];
  tools: Tool[];
  /** Chooses the tool and its input. */
  call(args: ArgsOf<Specs>): ToolCall;
  /** One item in one line, for the reply, the terminal and models. */
  describe(item: Item, locale: Locale): string;
  picks?: Record<string, ItemPick<Item>>;
  /** What a picked item can give to a later step, by argument name. */
  carry?(item: Item): Args;
}

export interface Agent {
  id: string;
  /** Guides the agent's model when it is given a goal. */
  instructions: string;
  /** Guides the presenter's model on this agent's results. */
  presenting: string;
  skills: Skill[];
}

/** Checks a declaration against its own arguments and items, then forgets their types so that skills fit one list. */
export function defineSkill<Specs extends ArgSpecs, Item>(skill: Skill<Specs, Item>): Skill {
  return skill as unknown as Skill;
}
