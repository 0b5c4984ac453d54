import type { Registry } from "@/lib/conversation/coordinator/registry";
import type { Step } from "@/lib/conversation/coordinator/step";
import { Place } from "@/lib/travel/places/place";
import type { StepResult } from "@/lib/travel/result";
import type { ShownList, TaskMemory } from "./situation";

const MAX_EARLIER = 6;

/** A turn as it ended. */
interface Ending {
  steps: Step[];
  results?: StepResult[];
  isGuess?: boolean;
}

/** The memory after a turn. One that searches for nothing leaves the open request as it is. */
export function remember(memory: TaskMemory, ending: Ending, registry: Registry): TaskMemory {
  // A second try at a step is the reviewer's idea, not what the user asked for.
  const asked = ending.steps.filter((step) => !step.insteadOf);
  const searches = asked.filter(({ skill }) => !registry.skill(skill).personal);
  const waiting = asked.find((step) => !searches.includes(step) && isWaiting(step, asked));
  const lists = listsIn(ending, registry);
  const shown = lists.length > 0 ? lists : memory.shown;
  const setAside = shown?.some(({ bundles }) => bundles) ? undefined : lastBundles(memory);
  const isGuess = ending.isGuess || (searches.length === 0 && memory.isGuess);
  const extras = {
    ...(isGuess && { isGuess }),
    ...(shown && { shown }),
    ...(setAside && { setAside }),
    ...(waiting && { waiting }),
  };
  // Only the very next message can answer a remote agent.
  const open = memory.steps.map(({ question: _, ...step }) => step);
  if (searches.length === 0) return { steps: open, earlier: memory.earlier, ...extras };
  const earlier = [...memory.steps.toReversed(), ...memory.earlier].slice(0, MAX_EARLIER);
  return { steps: searches.map((step) => asSaid(step, registry)), earlier, ...extras };
}

export function lastBundles({ shown, setAside }: TaskMemory): ShownList | undefined {
  return shown?.findLast(({ bundles }) => bundles) ?? setAside;
}

/** A preference is applied afresh each turn, since it may change. A place stays, for "there" and "the way back". */
function asSaid({ fromMemory = [], parts: _, ...step }: Step, registry: Registry): Step {
  const specs = registry.skill(step.skill).args;
  const said = Object.entries(step.args).filter(
    ([name, value]) => !specs[name]?.fleeting && (!fromMemory.includes(name) || Place.safeParse(value).success),
  );
  return { ...step, args: Object.fromEntries(said) };
}

/** A plan that was never run has no final states, so what it lacks is looked at too. */
function isWaiting({ state, after }: Step, steps: Step[]): boolean {
  return state === "input-required" || steps.some(({ id, missing }) => after.includes(id) && missing.length > 0);
}

function listsIn({ steps, results = [] }: Ending, registry: Registry): ShownList[] {
  return results.flatMap(({ stepId, skill, items }): ShownList | [] => {
    const { refer, bundle } = registry.skill(skill);
    const { count, rooms } = (steps.find(({ id }) => id === stepId)?.args ?? {}) as Partial<ShownList>;
    if (bundle && items.length > 0) return { skill, offers: [], codes: [], bundles: items.map(bundle) };
    if (!refer || items.length === 0) return [];
    return {
      skill,
      count,
      rooms,
      offers: items.map(refer),
      codes: [...new Set(items.map((item) => Object(item).code))],
    };
  });
}
