import { type Card, idOf } from "@/lib/conversation/chat/screen";
import type { OfferRef } from "@/lib/conversation/coordinator/args";
import type { Registry } from "@/lib/conversation/coordinator/registry";
import type { Told } from "@/lib/conversation/coordinator/skill";
import type { Step } from "@/lib/conversation/coordinator/step";
import { Place } from "@/lib/travel/places/place";
import type { StepResult } from "@/lib/travel/result";
import { briefAfter } from "./brief";
import type { Plan } from "./plan";
import type { ShownList, Situation, TaskMemory, ThreadState } from "./situation";
import { get, slotsOf, whereOf } from "./slots";

const MAX_EARLIER = 6;

/** A turn as it ended. */
interface Ending {
  steps: Step[];
  results?: StepResult[];
  isGuess?: boolean;
}

/** How many cards can still be pointed at. */
const MAX_CARDS = 6;

/** The state after a turn whose reply has this id. */
export function stateAfter(
  situation: Situation,
  ending: Ending & Pick<Plan, "brief" | "focus">,
  messageId = "",
): ThreadState {
  const { registry, screen } = situation;
  const { steps, results = [], brief = situation.brief } = ending;
  const cards = results
    .filter(({ skill, items }) => items.length > 0 && !registry.skill(skill).personal)
    .map((result) => ({ ...result, messageId, args: steps.find(({ id }) => id === result.stepId)?.args ?? {} }));
  const singledOut = results
    .map(({ skill, items: [told] }) => (registry.skill(skill).personal ? (told as Told | undefined)?.focus : undefined))
    .find(Boolean);
  const named = singledOut ?? ending.focus ?? steps.flatMap((step) => idsNamedBy(step, registry));
  const hasRows = cards.some(({ items }) => idOf(items[0]));
  return {
    brief: briefAfter(steps, { ...situation, brief }),
    screen: {
      orders: screen.orders,
      cards: withinReach([...cards, ...screen.cards], registry),
      focus: named.length > 0 || hasRows ? named : screen.focus,
    },
    memory: remember(situation.memory, ending, registry),
  };
}

function idsNamedBy({ skill, args }: Step, registry: Registry): string[] {
  const { shown = "", offers = "" } = slotsOf(registry.skill(skill));
  return (args[shown] as string[] | undefined) ?? (args[offers] as OfferRef[] | undefined)?.map(({ id }) => id) ?? [];
}

/** A card gives way only to a later one of the same skill and places. */
export function withinReach(cards: Card[], registry: Registry): Card[] {
  const keyOf = ({ skill, args }: Card): string => {
    const search = { skill: registry.skill(skill), args };
    return [skill, get(search, "origin")?.id, whereOf(search)?.id].join();
  };
  return cards
    .filter((card) => cards.find((other) => keyOf(other) === keyOf(card))?.messageId === card.messageId)
    .slice(0, MAX_CARDS);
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
