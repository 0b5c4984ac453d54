// Turns the steps that a model writes into steps that run: resolved, completed from the brief, checked and started.
import { isDeepStrictEqual } from "node:util";
import type { Args } from "@/lib/conversation/coordinator/args";
import { type Brief, editBrief } from "@/lib/conversation/coordinator/brief";
import { checkPlan, missingArgs } from "@/lib/conversation/coordinator/check";
import { MAX_STEPS, nextStepId, type PickRef, type Step } from "@/lib/conversation/coordinator/step";
import { AppError } from "@/lib/platform/errors";
import { briefAfter, suppliedTo } from "../../situation/brief";
import type { Problem, Situation } from "../../situation/situation";
import { slotsOf } from "../../situation/slots";
import { givesWayTo, isOfHold, openHold, releaseOf, withExtras } from "../hold";
import { resolveArgs, resolveEdit } from "../resolve-args";
import { asRevisions } from "../revised-trip";
import type { Draft } from "./draft";
import { pointedArgs } from "./rows";

/** Tracks the steps started for one message, across the model's attempts. */
export interface Planning {
  /** Starts reading one reply of the model, from the brief as it was before the message. */
  begin(): ReplyReader;
  /** Adds the steps of the rules' guess, except searches of a skill that the model has already started. */
  adopt(steps: Step[]): void;
}

/** One reply of the model, taken in a step at a time. Each method throws if what it is given is not valid. */
interface ReplyReader {
  changeBrief(written: Args): void;
  /** Whether the step means the same whatever the brief holds. */
  standsAlone(draft: Draft): boolean;
  /** Checks the step at this position in the reply. A search starts at once; a personal step waits for `finish`. */
  accept(draft: Draft, position: number): void;
  finish(): void;
  /** The changed brief, or undefined if the reply did not change it. */
  brief(): Brief | undefined;
  problems: Problem[];
}

type Unnamed = Omit<Step, "id">;

export function startPlanning(situation: Situation, start: (steps: Step[]) => void): Planning {
  const { registry } = situation;
  const steps: Step[] = [];

  function add(step: Unnamed): string {
    // A second attempt repeats the valid steps of the first, which are already running.
    const twin = steps.find(({ id: _, ...known }) => isDeepStrictEqual(known, step));
    if (twin) return twin.id;
    const added = { id: nextStepId(steps), ...step };
    checkPlan([...steps, added], registry);
    steps.push(added);
    start([added]);
    return added.id;
  }

  function begin(): ReplyReader {
    const ids = new Map<number, string>();
    const personal: Unnamed[] = [];
    const problems: Problem[] = [];
    let changed: Brief | undefined;
    /** The brief grows with each accepted step, so that a hotel can take its city from the train before it. */
    let { brief } = situation;

    const note = (found: Problem[]): void =>
      void problems.push(...found.filter(({ said }) => !problems.some((known) => known.said === said)));

    function idAt(position: number): string {
      const id = ids.get(position);
      if (!id) throw new AppError("invalid_request", `step ${position} is not a valid search before this one`);
      return id;
    }

    function changeBrief({ reset, ...written }: Args): void {
      const { edit, problems: found } = resolveEdit(written, situation);
      note(found);
      // After an impossible date, the brief's old date is cleared, so that the user is asked for one.
      changed = editBrief(reset ? {} : situation.brief, found.length > 0 ? { date: null, ...edit } : edit);
      brief = changed;
    }

    function standsAlone({ skill, args, picks }: Draft): boolean {
      const isSaid = (name: string): boolean => name in args || name in picks;
      return Object.entries(skill.args).every(([name, { required }]) => !required || isSaid(name));
    }

    function accept(draft: Draft, position: number): void {
      const { skill, lifted } = draft;
      const { args, problems: found } = argsOf(draft, { ...situation, brief });
      const refs = Object.entries(draft.picks).map(([name, { position: from, pick }]): [string, PickRef] => [
        name,
        { step: idAt(from), pick },
      ]);
      const filled = {
        skill: skill.id,
        args,
        ...(refs.length > 0 && { picks: Object.fromEntries(refs) }),
        ...(lifted.length > 0 && { lifted }),
        ...(draft.goal && !skill.personal && { goal: draft.goal }),
      };
      // Personal steps have no ids until `finish` puts them in order.
      const waits = draft.after.filter((from) => ids.get(from) !== "");
      const after = [...new Set([...waits.map(idAt), ...refs.map(([, ref]) => ref.step)])];
      const own: Step = { id: "new", ...filled, missing: missingArgs(skill, filled), after, state: "submitted" };
      const { id: _, ...step } = args[slotsOf(skill).basis ?? ""] ? own : (asRevisions([own], situation)[0] ?? own);
      note(found);
      if (skill.personal) {
        checkPlan([...steps, ...personal.map((one, at) => ({ ...one, id: `p${at}` })), own], registry);
        personal.push(step);
      }
      ids.set(position, skill.personal ? "" : add(step));
      brief = briefAfter([own], { ...situation, brief });
    }

    /**
     * Puts the release of the open hold before a hold of the same offers for a corrected party, in case the model did
     * not cancel it.
     */
    function withRelease(step: Unnamed): Unnamed[] {
      const hold = openHold(situation);
      const isCorrection =
        hold &&
        step.skill === "book" &&
        isOfHold(step, hold) &&
        step.args.count === brief.count &&
        givesWayTo(hold, step, situation);
      return isCorrection && !personal.some(({ args }) => args.action === "cancel") ? [releaseOf(hold), step] : [step];
    }

    /**
     * Starts the personal steps in the order written, so that "release that and hold this" cannot release the new hold.
     */
    function finish(): void {
      let last: string | undefined;
      for (const step of personal.flatMap(withRelease)) {
        const isOnOrders = registry.skill(step.skill).givesOrders;
        const id = add(isOnOrders && last && step.after.length === 0 ? { ...step, after: [last] } : step);
        if (isOnOrders) last = id;
      }
    }

    return { changeBrief, standsAlone, accept, finish, brief: () => changed, problems };
  }

  function adopt(guessed: Step[]): void {
    const started = [...steps];
    const ids = new Map<string, string>();
    const renamed = (id: string): string => ids.get(id) ?? id;
    for (const { id, picks, ...step } of guessed) {
      // A hold takes what its search finds, so the model's search may not stand in for the one that the rules planned.
      const isHeldFrom = guessed.some(({ skill, after }) => registry.skill(skill).personal && after.includes(id));
      const at = isHeldFrom ? -1 : started.findIndex(({ skill }) => skill === step.skill);
      const [running] = at < 0 ? [] : started.splice(at, 1);
      if (!running && steps.length === MAX_STEPS) return;
      const refs = Object.entries(picks ?? {}).map(([name, ref]) => [name, { ...ref, step: renamed(ref.step) }]);
      const linked = { ...step, after: step.after.map(renamed), ...(picks && { picks: Object.fromEntries(refs) }) };
      ids.set(id, running?.id ?? add(linked));
    }
  }

  return { begin, adopt };
}

/**
 * A step's arguments, by precedence: what the step says, what the brief supplies, and the search of the card that it
 * points at.
 */
function argsOf(draft: Draft, situation: Situation): ReturnType<typeof resolveArgs> {
  const { skill, lifted, picks, isBack } = draft;
  const { own, carried } = pointedArgs(draft, situation);
  const words = Object.entries(draft.args).filter(([name]) => !(name in own));
  const { args: said, problems } = resolveArgs(skill, Object.fromEntries(words), situation);
  const supplied = suppliedTo({ skill, args: said }, situation, isBack);
  // A search takes its places and days from the brief, not the card, since they may have changed after the card was
  // shown.
  const kept = Object.entries(carried).filter(([name]) => skill.personal || !skill.args[name]?.brief);
  const isOpen = ([name, value]: [string, unknown]): boolean =>
    value !== undefined && !lifted.includes(name) && !(name in picks) && !(name in draft.args);
  const filled = [...kept, ...Object.entries(supplied)].filter(isOpen);
  const args = { ...Object.fromEntries(filled), ...said, ...own };
  const { person, ages, extras } = slotsOf(skill);
  if (!person || !ages) return { args, problems };
  const { [person]: _, [ages]: _ages, ...rest } = args;
  const party = partyOf(
    said,
    skill.personal ? (situation.brief.count ? situation.brief : carried) : args,
    situation.brief,
  );
  const whole = {
    ...rest,
    ...(party.count && { [person]: party.count }),
    ...(party.children && { [ages]: party.children }),
  };
  return { args: extras ? withExtras(whole, situation.brief.singles, situation, "extras" in said) : whole, problems };
}

/**
 * The party of a step. Children that it names join the brief's adults. A count that it names keeps the known children
 * only if it equals the known count.
 */
function partyOf(said: Brief, known: Brief, brief: Brief): Pick<Brief, "count" | "children"> {
  if (!said.children) return said.count && said.count !== known.count ? said : known;
  const adults = (brief.count ?? 1) - (brief.children?.length ?? 0);
  return { count: said.count ?? Math.max(1, adults) + said.children.length, children: said.children };
}
