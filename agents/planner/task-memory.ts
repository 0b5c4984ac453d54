import type { Step } from "@/lib/coordinator/step";
import type { TaskMemory } from "./reading";

const MAX_EARLIER = 6;

/**
 * The memory after a turn, given its steps in their final states and whether its plan was only a guess.
 * A turn with no steps leaves the open request as it is.
 */
export function remember(memory: TaskMemory, steps: Step[], isGuess = false): TaskMemory {
  // A second try at a step is the reviewer's idea, not what the user asked for.
  const asked = steps.filter((step) => !step.insteadOf);
  if (asked.length === 0) return isGuess ? { ...memory, isGuess } : memory;
  const earlier = [...memory.steps.toReversed(), ...memory.earlier].slice(0, MAX_EARLIER);
  return { steps: asked, earlier, ...(isGuess && { isGuess }) };
}
