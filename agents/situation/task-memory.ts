import { type Card, findShown, idOf, isOffer } from "@/lib/conversation/chat/screen";
import type { OfferRef } from "@/lib/conversation/coordinator/args";
import { itemsFrom } from "@/lib/conversation/coordinator/items";
import type { Registry } from "@/lib/conversation/coordinator/registry";
import type { Step } from "@/lib/conversation/coordinator/step";
import { normalise } from "@/lib/platform/text/normalise";
import type { Offer } from "@/lib/travel/catalogue/offer";
import { isReply } from "@/lib/travel/knowledge/api";
import type { StepResult } from "@/lib/travel/result";
import { briefAfter, isWayBack } from "./brief";
import { currencyAfter } from "./currency";
import type { Plan } from "./plan";
import type { Situation, TaskMemory, ThreadState } from "./situation";
import { NO_MEMORY } from "./situation";
import { get, isOpenEnded, isSameJourney, slotsOf, whereOf } from "./slots";

const MAX_EARLIER = 8;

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
  ending: Ending & Pick<Plan, "brief" | "focus"> & Partial<Pick<Plan, "problems">>,
  messageId = "",
): ThreadState {
  const { registry, screen } = situation;
  const { results = [], brief = situation.brief } = ending;
  const steps = asShown(ending, registry);
  const cards = results
    .filter(({ skill, items }) => items.length > 0 && !registry.skill(skill).personal && !isReply(items[0]))
    .map((result) => ({ ...result, messageId, args: ending.steps.find(({ id }) => id === result.stepId)?.args ?? {} }));
  const singledOut = itemsFrom(results, "inspect").find(({ focus }) => focus)?.focus;
  const hasRows = cards.some(({ items }) => idOf(items[0]));
  // Once a place that was suggested has been searched in, "it" is what was found there.
  const isPassed = (id: string): boolean => {
    const source = hasRows && findShown(screen, id)?.card.skill;
    return Boolean(source && isOpenEnded(registry.skill(source)));
  };
  const named = (singledOut ?? ending.focus ?? steps.flatMap((step) => idsNamedBy(step, registry))).filter(
    (id) => !isPassed(id),
  );
  const after = briefAfter(steps, { ...situation, brief });
  const currency = currencyAfter(situation, ending.steps, brief);
  const isStartedOver = Object.keys(brief).length === 0 && Object.keys(situation.brief).length > 0;
  return {
    brief: after,
    screen: {
      orders: screen.orders,
      cards: withinReach([...cards, ...screen.cards], registry),
      focus:
        named.length > 0
          ? named
          : hasRows
            ? cards.flatMap((card) => foundAgain(situation, card)?.id ?? [])
            : screen.focus,
    },
    memory: {
      ...remember(isStartedOver ? NO_MEMORY : situation.memory, { ...ending, steps }, { registry, brief: after }),
      ...forWatches(ending, steps),
      ...forEnquiry(ending),
      ...forQuestions(ending),
      ...(ending.problems?.some(({ kind }) => kind === "hold-stands") && {
        changing: screen.orders.find(({ status }) => status === "held")?.reference,
      }),
      ...versionsAfter(situation, cards),
      ...(currency && { currency }),
    },
  };
}

/**
 * A turn's steps as the user saw them, since the next message speaks of what was found. A search on another day or by
 * another means takes the place of the one that found nothing, and of two ways to make one journey an empty one is
 * dropped.
 */
function asShown({ steps, results = [] }: Ending, registry: Registry): Step[] {
  const hasItems = ({ id }: Step): boolean => results.some(({ stepId, items }) => stepId === id && items.length > 0);
  return steps.flatMap((step) => {
    const tries = steps.filter(({ insteadOf }) => insteadOf === step.id);
    const found = tries.find((one) => hasItems(one) && (one.skill !== step.skill || one.args.date !== step.args.date));
    if (found && tries.every(({ after }) => after.length === 0)) return { ...found, insteadOf: undefined };
    const isOutdone =
      step.state === "completed" &&
      !hasItems(step) &&
      steps.some((other) => hasItems(other) && isSameJourney(step, other, registry));
    return step.insteadOf || isOutdone ? [] : step;
  });
}

/**
 * Remembers the watches that were shown and the searches that found nothing: "tell me when there is a seat" is about
 * what was asked for, not what was found in its place.
 */
function forWatches({ steps: asked, results = [] }: Ending, shown: Step[]): Pick<TaskMemory, "watched" | "unfound"> {
  const step = asked.find(({ skill, state }) => skill === "watch" && state !== "failed");
  const ids = itemsFrom(results, "watch").map(({ id }) => id);
  const unfound = asked
    .filter(({ id }) => asked.some((tried) => tried.insteadOf === id && shown.some((step) => step.id === tried.id)))
    .map(({ skill, args }) => ({ skill, args }));
  return { ...(step && { watched: { args: step.args, ids } }), ...(unfound.length > 0 && { unfound }) };
}

/**
 * Remembers an enquiry, since the next message may accept the offer to pass the thread on, or add to an open enquiry.
 */
function forEnquiry({ steps, results = [] }: Ending): Pick<TaskMemory, "enquired"> {
  const { args } = steps.find(({ skill }) => skill === "enquiry") ?? {};
  if (itemsFrom(results, "enquiry").length > 0) return { enquired: { action: "send" } };
  return args?.action === "offer" ? { enquired: args } : {};
}

/** Remembers a question about the screen, since the next message may ask the same of another day, party or product. */
function forQuestions({ steps, results = [] }: Ending): Pick<TaskMemory, "canceling" | "inspected"> {
  const { args } = steps.find(({ skill }) => skill === "inspect") ?? {};
  if (!args) return {};
  const { facts, about, day, on, rooms, items = results.flatMap((result) => idOf(result.items[0]) ?? []) } = args;
  return {
    inspected: { items, facts, about, day, rooms },
    ...(on ? { canceling: { items: items as string[], on: `${on}` } } : {}),
  };
}

/** A trip that is revised is remembered as it was, until another is planned. */
function versionsAfter({ memory, registry }: Situation, cards: Card[]): Pick<TaskMemory, "versions"> {
  const card = cards.find(({ skill }) => registry.skill(skill).tripOutline);
  if (!card) return memory.versions ? { versions: memory.versions } : {};
  const { basis = "" } = slotsOf(registry.skill(card.skill));
  const before = [...memory.steps, ...memory.earlier].find(({ skill }) => skill === card.skill);
  if (!before || !card.args[basis]) return {};
  return {
    versions: [{ ...before.args, [basis]: card.args[basis] }, ...(memory.versions ?? [])].slice(0, MAX_EARLIER),
  };
}

function idsNamedBy({ skill, args }: Step, registry: Registry): string[] {
  const { shown = "", offers = "" } = slotsOf(registry.skill(skill));
  return (args[shown] as string[] | undefined) ?? (args[offers] as OfferRef[] | undefined)?.map(({ id }) => id) ?? [];
}

/** The cards that can still be pointed at. A card gives way only to a later one of the same skill and places. */
export function withinReach(cards: Card[], registry: Registry): Card[] {
  const keyOf = ({ skill, args }: Card): string => {
    const search = { skill: registry.skill(skill), args };
    return [skill, get(search, "origin")?.id, whereOf(search)?.id, skill === "fares" && args.mode].join();
  };
  return cards
    .filter((card) => cards.find((other) => keyOf(other) === keyOf(card))?.messageId === card.messageId)
    .slice(0, MAX_CARDS);
}

/** What tells one card's filters from another's: its skill, and for a journey its leg. */
export function legOf(
  { skill: id, args }: Pick<Step, "skill" | "args">,
  { registry, brief }: Pick<Situation, "registry" | "brief">,
): string {
  const skill = registry.skills.find((one) => one.id === id);
  return skill && isWayBack({ skill, args }, brief) ? `${id} back` : id;
}

/** The task memory after a turn. A turn that searches for nothing leaves the open searches as they are. */
function remember(memory: TaskMemory, ending: Ending, known: Pick<Situation, "registry" | "brief">): TaskMemory {
  const { registry } = known;
  const asked = ending.steps;
  // A question to the documents does not put the open search aside either.
  const isOpen = [...memory.steps, ...asked].some(({ skill: id }) => {
    const { quotes, personal } = registry.skills.find((skill) => skill.id === id) ?? {};
    return !quotes && !personal;
  });
  const searches = asked.filter(
    ({ skill }) => !registry.skill(skill).personal && !(registry.skill(skill).quotes && isOpen),
  );
  const waiting = asked.find((step) => registry.skill(step.skill).personal && isWaiting(step, asked));
  const isGuess = searches.length > 0 ? ending.isGuess : memory.isGuess;
  const listed = asked.find(({ args }) => args.action === "options")?.args.reference as string | undefined;
  const goesOn = searches.every(({ skill }) => memory.steps.some((open) => open.skill === skill));
  const changing = listed ?? (goesOn ? memory.changing : undefined);
  const failed = asked.find(({ skill, state, args }) => skill === "book" && state === "failed" && args.offers);
  const extras = {
    ...(isGuess && { isGuess }),
    ...(waiting && { waiting }),
    ...(changing && { changing }),
    ...(failed && { failed }),
  };
  // Only the very next message can answer a remote agent.
  if (searches.length === 0)
    return { steps: memory.steps.map(({ question: _, ...step }) => step), earlier: memory.earlier, ...extras };
  const steps = searches.map((step) => asSaid(step, ending, registry));
  const earlier = [...steps, ...memory.steps.toReversed(), ...memory.earlier]
    .filter(
      (step, at, all) =>
        at >= steps.length && all.findIndex((other) => legOf(other, known) === legOf(step, known)) === at,
    )
    .slice(0, MAX_EARLIER);
  const unmet = (ending.results ?? []).flatMap(({ stepId, items, alternatives = [] }) =>
    items.length === 0 && searches.some(({ id }) => id === stepId)
      ? alternatives.flatMap((one) => (one.change === "limits" ? one.args : []))
      : [],
  );
  return { steps, earlier, ...extras, ...(unmet.length > 0 && { unmet }) };
}

/**
 * A step as the thread remembers it. What a preference supplied is dropped, since the preference may change; a place
 * stays, for the way back. Search words that found nothing have been reported once, and are dropped too.
 */
function asSaid({ parts: _, ...step }: Step, { results = [] }: Ending, registry: Registry): Step {
  const specs = registry.skill(step.skill).args;
  const isEmpty = results.some(({ stepId, items }) => stepId === step.id && items.length === 0);
  const unmatched = results.flatMap(({ stepId, unmatched = [] }) => (stepId === step.id ? unmatched : []));
  const said = Object.entries(step.args).flatMap(([name, value]) => {
    const spec = specs[name];
    if (spec?.fleeting || (step.fromMemory?.includes(name) && spec?.kind !== "place")) return [];
    if (spec?.kind !== "text" || spec.role !== "topic" || spec.brief) return [[name, value]];
    const words = `${value}`.split(" ").filter((word) => !unmatched.some((part) => normalise(word).includes(part)));
    return isEmpty || words.length === 0 ? [] : [[name, words.join(" ")]];
  });
  return { ...step, args: Object.fromEntries(said) };
}

/** Whether a step waits for the user. A plan that was never run has no final states, so missing arguments count too. */
function isWaiting({ state, after }: Step, steps: Step[]): boolean {
  return state === "input-required" || steps.some(({ id, missing }) => after.includes(id) && missing.length > 0);
}

/** The row that was being discussed, where the same search for another day, class or party has found it again. */
export function foundAgain(
  { screen, registry }: Pick<Situation, "screen" | "registry">,
  card: Pick<Card, "skill" | "args" | "items">,
): Offer | undefined {
  const { card: old, item: before } = (screen.focus.length === 1 && findShown(screen, screen.focus[0] ?? "")) || {};
  const isOrdered = screen.orders.some(({ items }) => items.some(({ offer }) => offer.id === idOf(before)));
  if (!isOffer(before) || old?.skill !== card.skill || isOrdered) return undefined;
  const isSameList = Object.entries(registry.skill(card.skill).args).every(
    ([name, spec]) =>
      (["day", "number", "ages"].includes(spec.kind) && !spec.limit) ||
      spec.limit === "class" ||
      JSON.stringify(card.args[name]) === JSON.stringify(old.args[name]),
  );
  const fares = card.items.filter(isOffer).filter(({ code, title }) => code === before.code && title === before.title);
  return isSameList ? (fares.find(({ seat }) => seat === before.seat) ?? fares[0]) : undefined;
}
