import { type ComponentType, createElement, type ReactElement } from "react";
import { isFrom, type SkillItems } from "@/lib/conversation/coordinator/items";
import type { StepResult } from "@/lib/travel/result";

/** For each of these skills, a card that takes that skill's items. */
export type CardMap<Id extends keyof SkillItems> = {
  [One in Id]: ComponentType<{ result: StepResult<SkillItems[One]> }>;
};

/** Draws a result with its skill's card, if the map has one. */
export function cardFor<Id extends keyof SkillItems>(cards: CardMap<Id>, result: StepResult): ReactElement | undefined {
  for (const skill in cards) {
    if (isFrom(result, skill))
      return createElement<{ result: StepResult<SkillItems[typeof skill]> }>(cards[skill], { result });
  }
  return undefined;
}
