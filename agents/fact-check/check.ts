import { type Money, toMajor } from "@/lib/platform/money";
import { normalise } from "@/lib/platform/text/normalise";
import type { Day } from "@/lib/platform/time";
import { claimsBooking } from "./claims";
import type { Evidence, Exhibit } from "./evidence";
import { type Fact, factsIn } from "./facts";

/** Counting ("1.", "2 options") states nothing about the world. */
const SMALL_NUMBER = 3;

const LINK = /https?:|www\.|\]\(|<\/?[a-z]|\b[a-z\d-]+\.(?:com|cn|net|org|io)\b/;

/** Data is quoted to a model as JSON, which no sentence has. */
const PROMPT_DATA = /[[{]"|":/;

/** The user's limit is no offer's price or time, so a sentence may state it only as a limit. */
const AS_A_LIMIT =
  /预算|[以之][内下上前后]|[低高早晚少多]于|超[过出]|不到|[上下]限|要求|[点\d][前后内]|\b(?:under|below|within|over|above|than|budget|limit|before|after|by|asked)\b/;

/** Why a model's sentence may not be shown; nothing if it may. */
export function faultIn(sentence: string, evidence: Evidence, today: Day): string | undefined {
  const text = normalise(sentence);
  if (claimsBooking(text)) return "claims a booking";
  if (LINK.test(text)) return "holds a link or markup";
  if (PROMPT_DATA.test(text)) return "repeats its prompt";
  const facts = factsIn(sentence, today);
  if (facts.length === 0) return undefined;

  // A sentence that names some items of a result must take its figures from those, not from their neighbours.
  const named = evidence.results.map((exhibits) => exhibits.filter((exhibit) => isNamed(exhibit, text)));
  const exhibits = evidence.results.flatMap((all, index) => (named[index]?.length ? named[index] : all));
  const given = evidence.given.filter(({ type }) => (type !== "price" && type !== "time") || AS_A_LIMIT.test(text));
  const known = [...exhibits.flatMap(({ facts }) => facts), ...given];

  const quoted = facts.filter((fact) => known.some((other) => isSame(fact, other)));
  const derived = derivedFrom([...quoted, ...named.flat().flatMap((exhibit) => exhibit.facts)], known, evidence.counts);
  const unfounded = facts.find((fact) => !quoted.includes(fact) && !isDerived(fact, derived, known));
  return unfounded && `states a ${unfounded.type} that is not in the results`;
}

/** The same for a few words that a model puts in a search. They may hold plain numbers, and whatever `said` holds. */
export function isLabelUnfounded(label: string, said: string, today: Day): boolean {
  const [text, source] = [normalise(label), normalise(said)];
  if (source.includes(text)) return false;
  if (claimsBooking(text) || LINK.test(text)) return true;
  const stated = factsIn(label, today).filter(({ type }) => type !== "number");
  const known = stated.length > 0 ? factsIn(said, today) : [];
  return stated.some((fact) => !known.some((other) => isSame(fact, other)));
}

/** "G1" is not named by "G12". */
function isNamed({ names }: Exhibit, text: string): boolean {
  return names.some((name) => {
    const pieces = text.split(name);
    return pieces.slice(1).some((after, index) => !/^[a-z\d]/.test(after) && !/[a-z\d]$/.test(pieces[index] ?? ""));
  });
}

function isSame(stated: Fact, known: Fact): boolean {
  if (stated.type === "price") return known.type === "price" && isSameMoney(stated.money, known.money);
  if (stated.type === "time") return known.type === "time" && stated.readings.includes(known.readings[0] ?? "");
  if (stated.type === "code") return known.type === "code" && stated.code === known.code;
  return known.type === stated.type && stated.value === known.value;
}

function isSameMoney(a: Money, b: Money): boolean {
  return a.amount === b.amount && a.currency === b.currency;
}

const pricesOf = (facts: Fact[]): Money[] => facts.flatMap((fact) => (fact.type === "price" ? fact.money : []));

/** A fare for the whole party; and the sum or difference of two prices that the sentence quotes or names. */
function derivedFrom(atHand: Fact[], known: Fact[], counts: number[]): Money[] {
  const prices = pricesOf(atHand);
  const pairs = prices.flatMap((a, index) =>
    prices
      .slice(index + 1)
      .filter((b) => b.currency === a.currency)
      .flatMap((b) => [a.amount + b.amount, Math.abs(a.amount - b.amount)].map((amount) => ({ ...a, amount }))),
  );
  const forParty = [...pricesOf(known), ...pairs].flatMap((money) =>
    counts.map((count) => ({ ...money, amount: money.amount * count })),
  );
  return [...pairs, ...forParty];
}

function isDerived(fact: Fact, derived: Money[], known: Fact[]): boolean {
  if (fact.type === "price") return derived.some((money) => isSameMoney(money, fact.money));
  if (fact.type !== "number") return false;
  // A number whose unit was not read must still be one of the figures at hand.
  const figures = [...pricesOf(known), ...derived]
    .map(toMajor)
    .concat(known.flatMap((other) => ("value" in other ? Math.abs(other.value) : [])));
  return figures.includes(fact.value) || (Number.isInteger(fact.value) && fact.value <= SMALL_NUMBER);
}
