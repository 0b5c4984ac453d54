import type { PartyValue, Value } from "./span";

export interface Party {
  /** Everyone, with the children. */
  count: number;
  /** An age, or null, for each child. */
  children?: (number | null)[];
  /** How many take the single supplement, if the message says. */
  singles?: number;
}

export const ADULT_AGE = 18;

/**
 * The party after a message, given the message's values in order and the party so far. Undefined if the message names
 * none.
 */
export function partyOf(said: Value[], before: Party = { count: 1 }): Party | undefined {
  const all = said.filter((value) => value.type === "party");
  if (all.length === 0) return undefined;
  const party = peopleOf(
    all.filter(({ singles }) => singles === undefined),
    before,
  );
  const wishes = all.flatMap(({ singles }) => singles ?? []);
  const singles = wishes.findLast((wish) => typeof wish !== "object") ?? wishes.at(-1);
  if (singles === undefined) return party;
  const adults = party.count - (party.children?.length ?? 0);
  // Children count towards filling the rooms, so an adult who shares with a child pays no supplement.
  if (typeof singles === "object")
    return { ...party, singles: Math.min(adults, Math.max(0, 2 * singles.rooms - party.count)) };
  // "We won't share" means one supplement for an odd number of adults, who would have shared with a stranger, and one
  // each for an even number.
  const meant = singles === "all" ? adults : singles === "unshared" ? adults % 2 || adults : singles;
  return { ...party, singles: meant };
}

/** The hotel rooms of a party in which some sleep alone and the other adults in pairs. */
export function roomsFor(party?: Party): number | undefined {
  if (!party?.singles) return undefined;
  return party.singles + Math.ceil(Math.max(0, party.count - (party.children?.length ?? 0) - party.singles) / 2);
}

/** Who travels after these values, each of which either states a count ("2 adults") or changes it ("one more"). */
function peopleOf(said: PartyValue[], before: Party): Party {
  const { earlier, stated, later } = inOrderOfEffect(withoutRepeats(said));
  const known = earlier.reduce(changed, { count: before.count, children: before.children ?? [] });
  const ages = agesIn(stated, known.children.length);
  const party = later.reduce(changed, restated(stated, ages.length, known));
  const children = withAges(party.children, ages);
  // Children never travel alone, and a "child" of 18 or more is an adult.
  const count = Math.max(party.count, children.length + 1);
  const minors = children.filter((age) => age === null || age < ADULT_AGE);
  return minors.length > 0 ? { count, children: minors } : { count };
}

/** Drops a second mention of an adult who joins: in "one more, my sister is coming" she is the one more. */
function withoutRepeats(values: PartyValue[]): PartyValue[] {
  const at = values.findIndex(({ change, children, companions }) => change === 1 && !children && !companions);
  const joining = values[at];
  if (!joining) return values;
  const isRepeat = ({ children, companions, change, isNamed }: PartyValue): boolean => {
    const isSomeoneElse = children || (isNamed && change && joining.isNamed);
    return Boolean(companions || change === 1) && !isSomeoneElse;
  };
  return values.filter((value, index) => index <= at || !isRepeat(value));
}

/**
 * Sorts values into the counts that are stated, the changes to make before those, and the changes to make after. A
 * change that a new count follows is already in that count, so it comes before: "one more, so 4 of us", "my cousin is
 * out, so 2 adults and a child".
 */
function inOrderOfEffect(values: PartyValue[]): Record<"earlier" | "stated" | "later", PartyValue[]> {
  const hasLeft = values.some(({ change }) => change === -1);
  const countAt = values.findLastIndex(
    ({ total, adults, companions, change }) => (total ?? adults ?? (hasLeft && companions)) && !change,
  );
  const hasAdults = values.some(({ adults, change }) => adults && !change);
  const sorted: ReturnType<typeof inOrderOfEffect> = { earlier: [], stated: [], later: [] };
  for (const [at, value] of values.entries()) {
    // A count of adults alone does not include a change to the children.
    const isInCount = at < countAt && (values[countAt]?.total || !value.children);
    // Beside a count of adults, a child who is "added" is simply one of the party: 两个大人再加一个小孩，一共三个人.
    const isListed = isInCount && hasAdults && value.change === 1 && value.children;
    if (!value.change || isListed) sorted.stated.push(value);
    else sorted[isInCount ? "earlier" : "later"].push(value);
  }
  return sorted;
}

/** The children's ages. An age that is said twice is of one child, unless there are children enough for both. */
function agesIn(values: PartyValue[], known: number): number[] {
  const children = values.findLast((value) => value.children)?.children ?? known;
  const told: number[] = [];
  for (const { ages = [] } of values) told.push(...ages.filter((age) => !told.includes(age) || told.length < children));
  return told;
}

type Known = Required<Omit<Party, "singles">>;

const unaged = (count: number): null[] => Array(count).fill(null);

/**
 * The party with the counts that a message states. What it leaves unsaid stays where it can: "3 adults" keeps the
 * children.
 */
function restated(values: PartyValue[], aged: number, before: Known): Known {
  const last = <Key extends keyof PartyValue>(key: Key) => values.findLast((value) => value[key] !== undefined)?.[key];
  const [total, companions] = [last("total"), last("companions")];
  const adults = last("adults") ?? (companions === undefined ? undefined : 1 + companions);
  // Beside a count of adults, an age implies a child: 两个大人，孩子5岁.
  const young = adults && aged ? Math.max(aged, last("children") ?? before.children.length) : last("children");
  if (young === undefined) {
    // A party that grows keeps its children. A smaller one has none, since it is not known who is left.
    if (total) return { count: total, children: total >= before.count ? before.children : [] };
    const children = companions === undefined ? before.children : [];
    return adults ? { count: adults + children.length, children } : before;
  }
  const children = young === before.children.length ? before.children : unaged(young);
  const whole = total ?? (last("isAmong") && before.count);
  if (whole) return { count: Math.max(whole, (adults ?? 1) + young), children };
  return { count: (adults ?? before.count - before.children.length) + young, children };
}

function changed({ count, children }: Known, value: PartyValue): Known {
  const young = withAges(unaged(value.children ?? 0), value.ages ?? []);
  if (value.change === 1) return { count: count + value.count, children: [...children, ...young] };
  if (value.count === 0) return { count: count - children.length, children: [] };
  // "We can't go", said of the whole party, removes nobody.
  if (value.count > 1 && value.count >= count) return { count, children };
  const staying = [...children];
  for (const age of young) staying.splice(staying.indexOf(age), 1);
  const left = Math.max(1, count - value.count);
  return { count: left, children: staying.slice(0, left - 1) };
}

/**
 * Gives children their ages. As many ages as children, or more, replace all the old ones; fewer go to the children who
 * have none.
 */
function withAges(children: Known["children"], ages: number[]): Known["children"] {
  const rest = [...ages];
  return ages.length >= children.length ? ages : children.map((age) => age ?? rest.shift() ?? null);
}
