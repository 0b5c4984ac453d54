import { isDeepStrictEqual } from "node:util";
import { inFocus } from "@/lib/conversation/chat/screen";
import type { Args } from "@/lib/conversation/coordinator/args";
import type { Skill, TripOutline } from "@/lib/conversation/coordinator/skill";
import type { Step } from "@/lib/conversation/coordinator/step";
import type { Situation } from "../situation/situation";
import { isSameCity, slotsOf, whereOf } from "../situation/slots";

/**
 * The trip that a message may revise: the last request to a skill whose results are whole trips, and the trips that it
 * showed, the recommended one first.
 */
export interface LastTrip {
  step?: Step;
  tripOutlines: TripOutline[];
  inFocus?: TripOutline;
  /**
   * The arguments that found the trips on the screen. They differ from the step's after a change that could not be
   * made.
   */
  args?: Args;
}

export function lastTripOf(
  { id, tripOutline }: Skill,
  { memory, screen }: Pick<Situation, "memory" | "screen">,
): LastTrip {
  const focused = inFocus(screen).find(({ card }) => card.skill === id);
  const card = focused?.card ?? screen.cards.find(({ skill }) => skill === id);
  return {
    step: [...memory.steps.toReversed(), ...memory.earlier].find(({ skill }) => skill === id),
    tripOutlines: (tripOutline && card?.items.map(tripOutline)) ?? [],
    args: card?.args,
    inFocus: focused && tripOutline?.(focused.item),
  };
}

/**
 * Marks a step as a revision of the trip on the screen, by setting its `basis` argument, if it goes to the same place.
 * A model writes a changed request out in full, and need not say that it is one.
 */
export function asRevisions(steps: Step[], situation: Situation): Step[] {
  return steps.map((step) => {
    const skill = situation.registry.skill(step.skill);
    const name = slotsOf(skill).basis;
    const { step: last, tripOutlines, inFocus: shown = tripOutlines[0] } = lastTripOf(skill, situation);
    if (!name || !last || !shown || last.missing.length > 0) return step;
    const isChange =
      isSameCity(whereOf({ skill, args: step.args }), whereOf({ skill, args: last.args })) &&
      !isDeepStrictEqual(step.args, last.args);
    const unlisted = Object.entries(last.args).filter(
      ([arg]) => skill.args[arg]?.unlisted && !step.lifted?.includes(arg),
    );
    return isChange ? { ...step, args: { ...Object.fromEntries(unlisted), [name]: shown.id, ...step.args } } : step;
  });
}
