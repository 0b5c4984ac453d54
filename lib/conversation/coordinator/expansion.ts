// A skill that needs other agents declares the steps that it is made of. They run as a graph of their own.
import { setMaxListeners } from "node:events";
import { isAppError } from "@/lib/platform/errors";
import type { Locale } from "@/lib/platform/locale";
import { type Day, dayIn } from "@/lib/platform/time";
import type { Itinerary } from "@/lib/travel/itinerary/itinerary";
import type { Found, StepResult } from "@/lib/travel/result";
import type { Args } from "./args";
import type { Graph, GraphOptions } from "./graph";
import type { PartView, Step } from "./step";
import type { Outcome } from "./task";

export const MAX_PARTS = 72;

/** One step of an expansion. Its id need only be unique among the parts of one step. */
export type Part = Pick<Step, "id" | "skill" | "args"> & Partial<Pick<Step, "after">>;

/** The parts that have run, and what they found. */
export interface Progress {
  parts: Step[];
  results: StepResult[];
  /** The trip that this step revises, if its `basis` argument names one that the thread has. */
  earlierTrip?: Itinerary;
  locale: Locale;
  today: Day;
}

export interface Expansion<Given = Args, Item = unknown> {
  /**
   * The parts that can be declared by now. This is called again when they are done, until it gives no new part.
   * Throwing an `AppError` with a field asks the user for that argument.
   */
  parts(args: Given, progress: Progress): Part[];
  /** The result of the whole step. The results of its parts are never shown. */
  conclude(args: Given, progress: Progress): Found<Item>;
}

interface Whole {
  step: Step;
  expansion: Expansion;
  earlierTrip?: Itinerary;
  onChange(parts: PartView[]): void;
}

export async function runParts(
  { step, expansion, earlierTrip, onChange }: Whole,
  options: GraphOptions,
  start: (options: GraphOptions) => Graph,
): Promise<Outcome> {
  const { registry, caller } = options;
  // Every running part listens for Stop, which is more listeners than Node takes for normal.
  const signal = AbortSignal.any([options.signal]);
  setMaxListeners(0, signal);
  const { locale } = caller;
  const view = ({ id, skill, state, reason }: Step): PartView => ({
    id,
    skill,
    title: registry.skill(skill).title[locale],
    state,
    reason,
  });
  const graph = start({
    ...options,
    signal,
    within: step.id,
    // The user never asked for a part, so cannot be asked about one.
    async dispatch(...task) {
      const outcome = await options.dispatch(...task);
      return outcome.state === "input-required" ? { state: "failed", reason: outcome.reason ?? "" } : outcome;
    },
    onChange: (parts) => onChange(parts.map(view)),
    onResult: () => {},
  });
  const today = dayIn(options.now(), caller.timeZone);
  const progress = (): Progress => ({ parts: graph.steps(), results: graph.results(), earlierTrip, locale, today });

  try {
    while (!signal.aborted) {
      const known = graph.steps().map(({ id }) => id);
      const fresh = expansion.parts(step.args, progress()).filter(({ id }) => !known.includes(id));
      if (fresh.length === 0) {
        return { state: "completed", results: [{ skill: step.skill, ...expansion.conclude(step.args, progress()) }] };
      }
      graph.add(fresh.map((part) => ({ after: [], ...part, missing: [], state: "submitted" })));
      await graph.settled();
    }
    return { state: "canceled" };
  } catch (error) {
    if (!isAppError(error)) throw error;
    const reason = error.say(locale);
    return error.field
      ? { state: "input-required", missing: [error.field], reason: reason || undefined }
      : { state: "failed", reason };
  }
}
