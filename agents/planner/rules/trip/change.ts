// Reads a message as an answer about, or a change to, the last whole trip. What it does not mention is kept.

import { slotsOf } from "@/agents/situation/slots";
import type { Args } from "@/lib/conversation/coordinator/args";
import type { Bundle, Skill } from "@/lib/conversation/coordinator/skill";
import type { Step } from "@/lib/conversation/coordinator/step";
import { findRanks } from "@/lib/conversation/language/ranks";
import { normalise } from "@/lib/platform/text/normalise";
import { blanked } from "../action-words";
import { type Draft, get, isSameCity, type Remembered, type Scene } from "../bind/draft";
import { exclusionsOf } from "../bind/values";
import { isUnknown, mentions, type Term } from "../terms/term";
import { bindWhole } from "./bind";
import { daysOf, stopsOf } from "./route";
import { isOwnWord, rivalsIn } from "./signs";
import { choicesOf, readWholeTerms } from "./words";

/** The item that a message points at, by its number or by what it is: 方案二, "the cheapest". */
export function pointedAt(text: string, terms: Term[], skill: Skill, bundles: Bundle[]): Bundle | undefined {
  const [rank] = findRanks(normalise(text));
  if (rank) return bundles.at(rank.rank < 0 ? -1 : rank.rank - 1);
  const named = terms.flatMap((term) => (term.refusedBy ? [] : choicesOf(term, skill))).map(({ id }) => id);
  return bundles.find(({ choice }) => named.includes(choice));
}

export function readChange(
  skill: Skill,
  step: Step,
  bundles: Bundle[],
  isAsked: boolean,
  scene: Scene,
): Draft | undefined {
  const { text, memory } = scene;
  const isWaiting = step.missing.length > 0;
  const ranks = bundles.length > 0 && !isWaiting ? findRanks(normalise(text)) : [];
  const terms = readWholeTerms(blanked(text, ranks), skill, scene);
  const isOpen = memory.steps.includes(step);
  const isAboutIt = (term: Term): boolean =>
    isOwnWord(term, skill) || choicesOf(term, skill).some(({ arg }) => skill.args[arg]?.fleeting);
  // After another search, it takes a word for the trip, or for a change while the trip is still what was last shown.
  const isRecalled = terms.some(
    (term) => isOwnWord(term, skill) || (bundles.length > 0 && !memory.setAside && isAboutIt(term)),
  );
  if (!(isOpen || isRecalled) || mentions(terms, "errand") || rivalsIn(terms, skill).length > 0) return undefined;

  const args = Object.fromEntries(Object.entries(step.args).filter(([name]) => !step.missing.includes(name)));
  const { day = "", basis = "" } = slotsOf(skill);
  const shown = isWaiting ? undefined : (pointedAt(text, terms, skill, bundles) ?? bundles[0]);
  const open: Remembered = { skill, step, args, isWaiting };
  if (shown) args[day] ??= daysOf(open) ? undefined : shown.days;
  const draft: Draft = { skill, terms, open, args: {}, picks: {} };
  bindWhole(draft, scene);

  const there = get(draft, "destination");
  const isPutAsChange = mentions(terms, "correction", "next", "longer", "not", "about");
  const isElsewhere = there && !stopsOf(open).some((stop) => isSameCity(stop, there));
  const isWhole = isAsked || get(draft, "origin") !== undefined;
  const isAnew = isWhole && there && !isPutAsChange && (!isWaiting || (isElsewhere && get(open, "destination")));
  const isPointing = ranks.length === 1 && pointedAt(text, terms, skill, bundles) !== undefined;
  const isStated = Object.values(draft.args).some((value) => value !== undefined);
  const strangers = terms.filter((term) => isUnknown(term) && !term.used);
  const isOtherSubject =
    mentions(strangers, "other") || strangers.length > (isStated ? terms.filter(({ used }) => used).length + 1 : 0);
  if (isAnew || isOtherSubject || !(isStated || isPointing) || (ranks.length > 0 && !isPointing)) return undefined;

  // A style that none of the trips shown has is planned afresh.
  const asksForStyle = Object.keys(draft.args).some(
    (name) => isStyleOf(skill, name, shown) && draft.args[name] !== shown?.choice,
  );
  draft.args = { ...merged(draft, open), [basis]: asksForStyle ? undefined : shown?.id };
  draft.leansOnMemory = true;
  return draft;
}

function isStyleOf(skill: Skill, name: string, shown?: Bundle): boolean {
  const arg = skill.args[name];
  return arg?.kind === "choice" && shown !== undefined && Object.hasOwn(arg.choices, shown.choice);
}

const listOf = (value: unknown): string[] =>
  typeof value === "string" ? value.split(", ") : ((value as string[]) ?? []);

function merged(draft: Draft, open: Remembered): Args {
  const { skill, args: said, terms } = draft;
  const { start = "", end = "", day = "", topic = "", musts = "", exclusions = "" } = slotsOf(skill);
  const refused = exclusionsOf(draft);
  const kept = Object.entries(open.args).filter(([name, value]) => {
    const arg = skill.args[name];
    const isOtherBudget = (other: string): boolean => {
      const rival = skill.args[other];
      return arg?.kind === "price" && rival?.kind === "price" && arg.per !== "night" && rival.per !== "night";
    };
    return !refused.includes(value as string) && !Object.keys(said).some(isOtherBudget);
  });
  const args: Args = { ...Object.fromEntries(kept), ...said };

  if (said[end]) args[day] = undefined;
  else if (said[day] ?? said[start]) Object.assign(args, { [end]: undefined, [day]: said[day] ?? daysOf(open) });

  const overlaps = (a: string, b: string): boolean =>
    normalise(a).includes(normalise(b)) || normalise(b).includes(normalise(a));
  const isElsewhere = !stopsOf({ skill, args }).some((stop) => isSameCity(stop, get(open, "destination")));
  const join = (name: string, against: string[], startsOver = false): string[] | undefined => {
    const held = startsOver
      ? []
      : listOf(open.args[name]).filter((old) => !against.some((word) => overlaps(old, word)));
    const list = [...new Set([...held, ...listOf(said[name])])];
    return list.length > 0 ? list : undefined;
  };
  const wanted = Object.entries(said).flatMap(([name, value]) =>
    name === topic || name === musts || skill.args[name]?.kind === "choice" ? listOf(value) : [],
  );
  return {
    ...args,
    [topic]: join(
      topic,
      refused,
      said[topic] !== undefined && refused.length === 0 && mentions(terms, "correction"),
    )?.join(", "),
    [musts]: join(musts, refused, isElsewhere),
    [exclusions]: join(exclusions, wanted),
  };
}
