// Reads a revision of a trip, and merges it with the arguments that the trip was planned with.
import { get, isSameCity, slotsOf } from "@/agents/situation/slots";
import type { Args } from "@/lib/conversation/coordinator/args";
import type { Skill, TripOutline } from "@/lib/conversation/coordinator/skill";
import { says } from "@/lib/conversation/language/words/revising";
import { normalise } from "@/lib/platform/text/normalise";
import { isCalled } from "@/lib/travel/itinerary/names";
import type { LastTrip } from "../../revised-trip";
import type { Term } from "../../terms/term";
import { choicesOf, clausesOf, isUnknown, mentions, ranksOf, skillsOf } from "../../terms/term";
import { remembered } from "../bind/carry";
import type { Draft, Remembered, Scene } from "../bind/draft";
import { exclusionsOf } from "../bind/values";
import { bindWhole } from "./bind";
import { daysOf, stopsOf } from "./route";
import type { Saying } from "./sayings";
import { isOwnWord, rivalsIn } from "./signs";
import { settleStart } from "./stops";

/** The trip that a message points at, by its number or by its style: 方案二, "the cheapest". */
function pointedAt(terms: Term[], skill: Skill, tripOutlines: TripOutline[]): TripOutline | undefined {
  const [rank] = terms.flatMap(ranksOf);
  if (rank) return tripOutlines.at(rank < 0 ? -1 : rank - 1);
  const named = terms.flatMap((term) => (term.refusedBy ? [] : choicesOf(term, skill))).map(({ id }) => id);
  return tripOutlines.find(({ choice }) => named.includes(choice));
}

export function readChange(
  terms: Term[],
  { step, tripOutlines, inFocus, args: found }: LastTrip,
  isAsked: boolean,
  scene: Scene,
  sayings: Saying[],
): Draft | undefined {
  const open = step && remembered(step, scene);
  if (!step || !open) return undefined;
  const { skill, args, isWaiting } = open;
  const isOpen = scene.memory.steps.includes(step);
  joinPartChanges(terms, skill);
  // After another search, a message is about the trip only if it has a word for the trip, or for a change while the
  // trip is still in focus.
  const isAboutIt = (term: Term): boolean => choicesOf(term, skill).some(({ arg }) => skill.args[arg]?.fleeting);
  const isRecalled =
    sayings.some(({ isFirm }) => isFirm) ||
    terms.some((term) => isOwnWord(term, skill) || (inFocus && (isAboutIt(term) || sayings.length > 0)));
  if (!(isOpen || isRecalled) || mentions(terms, "errand") || rivalsIn(terms, skill, true).length > 0) return undefined;

  const { day = "", basis = "", person = "", ages = "" } = slotsOf(skill);
  const pointed = pointedAt(terms, skill, tripOutlines);
  const shown = isWaiting ? undefined : (pointed ?? inFocus ?? tripOutlines[0]);
  if (shown && found) forgetUnmet(open, found, terms);
  if (shown) args[day] ??= daysOf(open) ? undefined : shown.days;
  if (scene.brief.count) Object.assign(args, { [person]: scene.brief.count, [ages]: scene.brief.children });
  const draft: Draft = { skill, terms, open, args: {}, picks: {} };
  bindWhole(draft, scene, sayings, shown);

  const there = get(draft, "destination");
  const isPutAsChange = mentions(terms, "correction", "next", "longer", "not", "about");
  const isElsewhere = there && !stopsOf(open).some((stop) => isSameCity(stop, there));
  const isWhole = isAsked || get(draft, "origin") !== undefined;
  const isAnew =
    !draft.isAtStops && isWhole && there && !isPutAsChange && (!isWaiting || (isElsewhere && get(open, "destination")));
  const isStated =
    Object.values(draft.args).some((value) => value !== undefined) ||
    draft.lifted?.length ||
    sayings.some(({ isUnread, args }) => isUnread ?? args.exclude) ||
    says(normalise(scene.text), "asItIs");
  const strangers = terms.filter((term) => isUnknown(term) && !term.used);
  const isOtherSubject =
    !sayings.some(({ isFirm }) => isFirm) &&
    (mentions(strangers, "other") || strangers.length > 2 * terms.filter(({ used }) => used).length + 1);
  // "Hotels there" and "flights to Rome" are searches of their own, since they change nothing in this trip.
  const isOfPart = rivalsIn(terms, skill).length > 0 && !mentions(terms, "back", "outbound");
  const isWish = Object.entries(draft.args).some(
    ([name, value]) => value !== undefined && !skill.args[name]?.brief && name !== "mode",
  );
  const isSwitch = draft.args.mode !== undefined && mentions(terms, "correction", "replace", "using", "not");
  const isListed =
    /^(?:hotel|transport|outbound|return)$/.test(`${draft.args.change}`) || rivalsIn(terms, skill).length > 0;
  const isForList =
    isListed && !isWaiting && says(normalise(scene.text), "listing") && !sayings.some(({ isFirm }) => isFirm);
  if (isForList) return undefined;
  if (isOfPart && (isWaiting || isElsewhere || !(isWish || isSwitch || sayings.length > 0))) return undefined;
  if (isAnew || isOtherSubject || !isStated || (mentions(terms, "row") && !pointed)) return undefined;

  // In 长城换成慕田峪, 长城 means the section that the trip visits, and not every section of the Wall.
  if (get(draft, "topic") && draft.args.exclude)
    draft.args.exclude = exclusionsOf(draft).map(
      (name) => shown?.visits.find(({ title }) => isCalled(title, name))?.title ?? name,
    );
  // A style that none of the trips shown has is planned afresh.
  const asksForStyle = Object.keys(draft.args).some(
    (name) => isStyleOf(skill, name, shown) && draft.args[name] !== shown?.choice,
  );
  draft.args = { ...merged(draft, open), [basis]: asksForStyle ? undefined : shown?.id };
  settleStart(draft, scene);
  draft.lifted = [...(draft.lifted ?? []), ...(step.lifted ?? [])];
  draft.leansOnMemory = true;
  return draft;
}

/** Whether a draft asks for nothing but the trip as it was found. */
export function isAsShown({ skill, args }: Draft, found: Args): boolean {
  const { day, end, person = "" } = slotsOf(skill);
  const plain = (value: unknown): string => JSON.stringify(Object(value).id ?? value) ?? "";
  const isSame = (name: string): boolean => {
    const { kind, fleeting, preference } = skill.args[name] ?? {};
    if (kind === "basis" || name === day || name === end) return true;
    if (name === person) return (args[name] ?? 1) === (found[name] ?? 1);
    return args[name] === undefined
      ? Boolean(fleeting ?? preference) || found[name] === undefined
      : !fleeting && plain(args[name]) === plain(found[name]);
  };
  return Object.keys(skill.args).every(isSame) && daysOf({ skill, args }) === daysOf({ skill, args: found });
}

/**
 * Drops a wish that could not be met and so left the trip unchanged, unless the message names a sum that may pay for
 * it.
 */
function forgetUnmet({ skill, args }: Remembered, found: Args, terms: Term[]): void {
  const isSameTrip = isSameCity(get({ skill, args }, "destination"), get({ skill, args: found }, "destination"));
  if (!isSameTrip || terms.some(({ value }) => value?.type === "price")) return;
  for (const [name, { brief, fleeting, preference }] of Object.entries(skill.args)) {
    if (!brief && !fleeting && !preference) args[name] = found[name];
  }
}

/** Joins "a cheaper hotel" or 酒店住好一点 into one change of that part alone, if the skill has such a change. */
function joinPartChanges(terms: Term[], skill: Skill): void {
  const [arg = "", spec] =
    Object.entries(skill.args).find(([, { kind, fleeting }]) => kind === "choice" && fleeting) ?? [];
  for (const clause of clausesOf(terms)) {
    for (const [part, word] of clause.flatMap((one) => clause.map((other) => [one, other] as const))) {
      const ids = skillsOf(part, "cue", "hint").flatMap(({ id }) =>
        choicesOf(word, skill).map((choice) => `${choice.id}_${id}`),
      );
      const id = ids.find((one) => spec?.schema.safeParse(one).success);
      if (id) for (const term of [part, word]) term.senses = [{ kind: "choice", skill, arg, id }];
    }
  }
}

function isStyleOf(skill: Skill, name: string, shown?: TripOutline): boolean {
  const arg = skill.args[name];
  return arg?.kind === "choice" && shown !== undefined && Object.hasOwn(arg.choices, shown.choice);
}

/**
 * The time windows of the way out and the way back. A window of a single minute names a journey that the user picked.
 */
const WINDOWS = [
  ["departAfter", "departBefore", "mode"],
  ["backAfter", "backBefore", "backMode"],
] as const;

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
      return (
        arg?.kind === "price" && rival?.kind === "price" && [arg, rival].every(({ per }) => !per || per === "person")
      );
    };
    return (
      !refused.includes(value as string) && !draft.lifted?.includes(name) && !Object.keys(said).some(isOtherBudget)
    );
  });
  const args: Args = { ...Object.fromEntries(kept), ...said };
  const { person = "", ages = "" } = slotsOf(skill);
  if (said[person]) args[ages] = said[ages];
  // A new total leaves the days of each stop to be shared out again.
  const { stops = "", destination = "" } = slotsOf(skill);
  if (said[day] && !(stops in said)) {
    const [first, ...rest] = stopsOf({ skill, args }).map(({ days: _, ...stop }) => stop);
    Object.assign(args, { [destination]: first, [stops]: rest.length > 0 ? rest : undefined });
  }
  // On a trip with several stops, a named hotel is added to those named for the other cities.
  if (said.hotelName && open.args.hotelName && args[stops])
    args.hotelName = `${open.args.hotelName}, ${said.hotelName}`;
  if (String(said.change).endsWith("hotel")) args.hotelName = undefined;
  if (said.hotelName ?? said.roomType) args.ownHotels = undefined;
  // Of two wishes for the hotel that conflict, the later wins.
  if (said.hotelName) Object.assign(args, { stars: undefined, nightlyBudget: undefined });
  else if (said.stars ?? said.nightlyBudget) args.hotelName = undefined;
  if (refused.some((name) => isCalled(String(args.hotelName), name) || isCalled(name, String(args.hotelName))))
    args.hotelName = undefined;
  for (const [after, before, mode] of WINDOWS) {
    const isPicked = open.args[after] !== undefined && open.args[after] === open.args[before];
    const isMoved =
      [after, before, start, end, day].some((name) => said[name]) || (said[mode] && said[mode] !== open.args[mode]);
    if ((isPicked && (isMoved || said.change)) || `${args[after] ?? ""}` > `${args[before] ?? "24"}`)
      Object.assign(args, { [after]: said[after], [before]: said[before] });
  }
  if (said.backBy) Object.assign(args, { backAfter: said.backAfter, backBefore: said.backBefore });
  else if (said.backAfter) args.backBy = undefined;
  if (said.backTo ?? said.backMode) args.end = undefined;

  if (said[end]) args[day] = undefined;
  else if (said[day] ?? said[start]) Object.assign(args, { [end]: undefined, [day]: said[day] ?? daysOf(open) });

  const isAlike = (a: string, b: string): boolean =>
    normalise(a).includes(normalise(b)) || normalise(b).includes(normalise(a));
  const isElsewhere = !stopsOf({ skill, args }).some((stop) => isSameCity(stop, get(open, "destination")));
  const join = (name: string, against: string[], startsOver = false): string[] | undefined => {
    const held = startsOver ? [] : listOf(open.args[name]).filter((old) => !against.some((word) => isAlike(old, word)));
    const list = [
      ...new Set([
        ...held,
        ...listOf(said[name]),
        ...(name === musts && !String(said.move).includes("|") ? listOf(said.move) : []),
      ]),
    ];
    return list.length > 0 ? list : undefined;
  };
  const wanted = Object.entries(said).flatMap(([name, value]) =>
    [topic, musts, "move", "hotelName"].includes(name) || skill.args[name]?.kind === "choice" ? listOf(value) : [],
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
