// Reads a wish to book. One that names no particular offer stays a search.
import type { Args, OfferRef } from "@/lib/conversation/coordinator/args";
import type { Skill } from "@/lib/conversation/coordinator/skill";
import { MAX_STEPS, type Step } from "@/lib/conversation/coordinator/step";
import { findRanks, type Rank } from "@/lib/conversation/language/ranks";
import type { Stretch } from "@/lib/conversation/language/span";
import { normalise } from "@/lib/platform/text/normalise";
import type { Reading, ShownList, Situation, TaskMemory } from "../../situation/situation";
import { type ActionWords, blanked } from "./action-words";
import { oneStep, stepOf } from "./bind/steps";
import { isFiller, skillsOf, type Term } from "./terms/term";
import { readTerms } from "./terms/terms";

/** "Cheap" only sorts a list; "the cheapest" is one offer. */
const SUPERLATIVE = /最|\b\w{2,}est\b/;

/** "Book the second one", and "book it": offers from the last lists shown. Without them, the step asks which. */
export function readShown(text: string, words: ActionWords, situation: Situation): Reading | undefined {
  const { waiting } = situation.memory;
  const shown = situation.memory.shown?.filter(({ bundles }) => !bundles) ?? [];
  const open = waiting?.skill === "book" && waiting.missing.includes("offers") ? waiting.args : undefined;
  const isBooked = words.ordering("book").length > 0;
  const isChosen = words.ordering("choose").length > 0 || (open && !words.says("choose") && !/[?？吗]/.test(text));
  if (shown.length === 0 || words.says("ask", "look") || !(isBooked || isChosen)) return undefined;
  const ranks = findRanks(normalise(text));
  if (ranks.length === 0 && !isBooked) return undefined;

  const terms = readTerms(blanked(text, [...ranks, ...words.of("book", "choose")]), situation);
  const named = (term: Term): string[] => (isFiller(term) ? [] : skillsOf(term, "cue", "hint").map(({ id }) => id));
  const kinds = ranks.length > 0 ? terms.flatMap(named) : [];
  const count = terms.find(({ value }) => value?.type === "party")?.value;
  const rooms = terms.find(({ value }) => value?.type === "quantity" && value.unit === "room")?.value;
  const isTaken = (term: Term): boolean =>
    term.value
      ? term.value === count || term.value === rooms
      : isFiller(term) || named(term).some((id) => kinds.includes(id));
  const lists = shown.filter(({ skill }) => kinds.length === 0 || kinds.includes(skill));
  if (!terms.every(isTaken) || lists.length === 0) return undefined;

  const list = lists.length === 1 ? lists[0] : undefined;
  const countOf = (value: typeof count): number | undefined => (value && "count" in value ? value.count : undefined);
  return oneStep("book", {
    offers: list && offersAt(ranks, list),
    count: countOf(count) ?? open?.count ?? list?.count,
    rooms: countOf(rooms) ?? open?.rooms ?? list?.rooms,
  });
}

function offersAt(ranks: Rank[], { offers }: ShownList): OfferRef[] | undefined {
  if (ranks.length === 0) return offers.length === 1 ? offers : undefined;
  const chosen = ranks.flatMap(({ rank }) => offers[rank < 0 ? offers.length - 1 : rank - 1] ?? []);
  return chosen.length === ranks.length ? chosen : undefined;
}

/** Adds a hold of the best result of each search that singles one offer out. */
export function withHold(reading: Reading, text: string, words: ActionWords, situation: Situation): Reading {
  const { registry, memory } = situation;
  const isWaiting = memory.waiting?.skill === "book";
  const verbs = words.ordering("book");
  const isAsked = verbs.length > 0 ? reading.sure || isCommand(text, verbs, situation) : isWaiting && reading.sure;
  if (!isAsked || words.says("ask") || reading.steps.length >= MAX_STEPS) return reading;

  // An answer to "which day?" need not say "the cheapest" again.
  const isAnswer = isWaiting && memory.steps.some(({ missing }) => missing.length > 0);
  const isBest = SUPERLATIVE.test(normalise(text)) || isAnswer;
  const meant = verbs.length > 0 ? stepsToBook(reading.steps, text, words, situation) : awaited(reading.steps, memory);
  const particular = meant.filter((step) => isParticular(registry.skill(step.skill), step.args, isBest));
  const [first] = particular;
  if (!first) return reading;
  const { count = memory.waiting?.args.count, rooms } = Object.assign({}, ...particular.map(({ args }) => args));
  const hold = stepOf(
    `s${reading.steps.length + 1}`,
    "book",
    { count, rooms },
    particular.map(({ id }) => id),
  );
  return { ...reading, steps: [...reading.steps, hold] };
}

function isParticular({ refer, singledOutBy }: Skill, args: Args, isBest: boolean): boolean {
  if (!refer) return false;
  return (isBest && args.sort !== undefined) || Boolean(singledOutBy?.every((name) => args[name] !== undefined));
}

/** Beside words that the rules cannot read, only a verb that opens the message is surely meant. */
function isCommand(text: string, [verb]: Stretch[], situation: Situation): boolean {
  return readTerms(text.slice(0, verb?.start), situation).every(isFiller);
}

/** Leaves out what is only to be looked at: "book G351, and show the cheapest hotel". */
function stepsToBook(steps: Step[], text: string, words: ActionWords, situation: Situation): Step[] {
  const verbs = words.of("book");
  const terms = readTerms(text, situation);
  const lastBefore = (among: Stretch[], at: number): number => among.findLast(({ start }) => start <= at)?.start ?? -1;
  const looks = words.of("look");
  const looked = terms.filter(({ start }) => lastBefore(looks, start) > lastBefore(verbs, start));
  const without = (some: Term[]): Step[] => {
    const skills = some.flatMap((term) => skillsOf(term, "cue")).map(({ id }) => id);
    return steps.filter(({ skill }) => !skills.includes(skill) && situation.registry.skill(skill).refer);
  };
  const others = without(looked);
  // In "find the cheapest train and book it", what was looked at before the verb is its object.
  return others.length > 0 ? others : without(looked.filter(({ start }) => start > (verbs.at(-1)?.start ?? 0)));
}

/** An answer books only the kind of thing that the question was about. */
function awaited(steps: Step[], { waiting, steps: open, shown = [] }: TaskMemory): Step[] {
  const about = waiting?.missing.includes("offers") ? shown : open.filter(({ id }) => waiting?.after.includes(id));
  return steps.filter((step) => about.some(({ skill }) => skill === step.skill));
}
