import type { Step } from "@/lib/conversation/coordinator/step";
import { findChoice } from "@/lib/platform/text/choice";
import { CABINS, TRAIN_SEATS } from "@/lib/travel/catalogue/classes";
import type { Place } from "@/lib/travel/places/place";
import type { Conversation, Label } from "./conversations";

type Search = Pick<Step, "skill" | "args">;

const SEARCHES = ["weather", "train", "flight", "concert", "hotel", "car", "tour", "insurance", "itinerary"];
const SLOTS = ["from", "to", "city", "date", "endDate", "count", "seat", "artist"];

/** Right means the labelled search and no other, with every labelled slot and no slot beside them. */
export function isRight({ expect, unscored }: Pick<Conversation, "expect" | "unscored">, steps: Search[]): boolean {
  const [search, ...others] = foldRoundTrip(steps.filter(({ skill }) => SEARCHES.includes(skill)));
  if (!search) return expect.skill === null;
  if (others.length > 0 || search.skill !== expect.skill) return false;
  return SLOTS.every((name) => unscored.includes(name) || isSlotRight(name, expect.slots[name], search));
}

/** A round trip is labelled as one search with an end date, and planned as two steps. */
function foldRoundTrip(searches: Search[]): Search[] {
  const [out, back] = searches;
  if (!out || !back || searches.length > 2 || out.skill !== back.skill) return searches;
  const nameOf = (place: unknown): string | undefined => (place as Place | undefined)?.name;
  const isMirrored = nameOf(out.args.from) === nameOf(back.args.to) && nameOf(out.args.to) === nameOf(back.args.from);
  const isJourney = out.skill === "train" || out.skill === "flight";
  return isJourney && isMirrored ? [{ ...out, args: { ...out.args, endDate: back.args.date } }] : searches;
}

function isSlotRight(name: string, label: Label | undefined, { skill, args }: Search): boolean {
  const value = args[name];
  if (label === undefined) {
    return value === undefined || (name === "count" && value === 1) || (name === "endDate" && value === args.date);
  }
  const accepted = [label].flat().map(String);
  if (name === "seat") {
    const classes = skill === "train" ? TRAIN_SEATS : CABINS;
    const ids = accepted.flatMap((words) => findChoice<string>(classes, words) ?? []);
    // A class that is not sold here cannot be asked for.
    return ids.length === 0 || ids.includes(String(value));
  }
  if (value === undefined) return false;
  if (name === "artist") return isNamed([String(value)], accepted);
  if (typeof value === "object") return isNamed([(value as Place).name, (value as Place).said ?? ""], accepted);
  return accepted.includes(String(value));
}

/** "Portland" is "Portland, OR", and "杭州" is "杭州市". */
function isNamed(names: string[], accepted: string[]): boolean {
  const plain = (name: string): string => name.toLowerCase().replace(/[^\p{L}\p{N}]/gu, "");
  return names
    .map(plain)
    .filter((name) => name.length > 1)
    .some((name) => accepted.map(plain).some((label) => name.startsWith(label) || label.startsWith(name)));
}
