// A model points at the screen by labels: "A#2", "A#2 First class", "A#2 Child x1", a tour's "A#2 2027-02-07", or an order's reference.
import { departuresOf, findShown, idOf, isOffer, leadOf, type Shown, shownOn } from "@/lib/conversation/chat/screen";
import type { Args, OfferRef } from "@/lib/conversation/coordinator/args";
import { AppError } from "@/lib/platform/errors";
import { normalise } from "@/lib/platform/text/normalise";
import type { Situation } from "../../situation/situation";
import { offersIn } from "../read-value";
import type { Draft } from "./draft";

/** A row's label. With no letter, it names a row of the newest list. */
const LABEL = /^(?:([A-Z]) ?#|#)?(\d{1,2})\b[\s:,]*(.*?)(?:\s*(?<![a-z])[x×*] ?(\d{1,2}))?$/i;

type Pointed = Shown & { count?: number; words?: string };

function readLabel(label: string, { screen }: Situation): Pointed {
  const [, letter, number, fare = "", count] = LABEL.exec(label) ?? [];
  const lists = screen.cards.map(shownOn);
  const list = letter ? lists[letter.toUpperCase().charCodeAt(0) - 65] : lists.find((rows) => rows.length > 0);
  const shown = findShown(screen, label) ?? list?.[Number(number) - 1];
  if (!shown) throw new AppError("invalid_request", `no row on the screen is labelled ${JSON.stringify(label)}`);
  const day = /\d{4}-\d\d-\d\d/.exec(fare)?.[0];
  if (day) return { ...departureOf(shown, day), ...(count && { count: Number(count) }) };
  return { ...shown, ...(fare && { item: fareOf(shown, fare), words: fare }), ...(count && { count: Number(count) }) };
}

function departureOf({ card, item }: Shown, day: string): Shown {
  const departures = departuresOf(item);
  const shown = findShown({ cards: [card] }, departures.find(({ date }) => date === day)?.id ?? "");
  if (shown) return shown;
  throw new AppError("invalid_request", `that row lists no departure on ${day}; search for that date`);
}

function fareOf({ row, item }: Shown, words: string): unknown {
  const fares = row.items.filter(isOffer);
  if (fares.length === 0) return item;
  const name = normalise(words).replace(/\s*[¥$€£].*/, "");
  const exact = fares.filter(({ seat, seatName }) => seat === name || normalise(seatName) === name);
  const [first, ...rest] =
    exact.length > 0 ? exact : fares.filter(({ seatName }) => normalise(seatName).includes(name));
  if (first) return leadOf({ number: row.number, items: [first, ...rest] });
  throw new AppError("invalid_request", `that row's fares are: ${fares.map(({ seatName }) => seatName).join(", ")}`);
}

function labelsIn(value: unknown): string[] {
  const listed = typeof value === "string" ? value.split(/\s*[,，、]\s*(?=(?:[A-Z]#)?\d)/) : [value].flat();
  return listed.map((label) => String(label).trim());
}

/** The ids of the items and orders with these labels. Throws on one that is not on the screen. */
export function idsOf(labels: unknown, situation: Situation): string[] {
  return labelsIn(labels).flatMap((label) => {
    const order = situation.screen.orders.find(({ reference }) => reference === label.toUpperCase());
    return order?.id ?? idOf(readLabel(label, situation).item) ?? [];
  });
}

/**
 * Resolves the arguments that point at rows (`own`), and gathers those that the step inherits from the rows' card
 * (`carried`).
 */
export function pointedArgs({ skill, args }: Draft, situation: Situation): { own: Args; carried: Args } {
  const [own, carried]: [Args, Args] = [{}, {}];
  for (const [name, labels] of Object.entries(args)) {
    const kind = skill.args[name]?.kind;
    if (kind === "shown") own[name] = idsOf(labels, situation);
    if (kind !== "offers" && kind !== "basis") continue;
    const rows = labelsIn(labels).map((label) => readLabel(label, situation));
    own[name] = kind === "basis" ? idOf(rows[0]?.item) : rows.flatMap((row) => offersOf(row, situation));
    // A revision keeps the trip's own filters, and a hold the party and rooms that were searched for.
    const searched = rows.flatMap(({ card }) => Object.entries(card.args));
    for (const [arg, value] of searched) if (skill.args[arg] && !skill.args[arg].fleeting) carried[arg] ??= value;
  }
  return { own, carried };
}

function offersOf({ card, item, count, words = "" }: Pointed, { registry }: Situation): OfferRef[] {
  const { kinds } = registry.skill(card.skill).tripOutline?.(item) ?? {};
  const named = registry.skills.filter(({ id }) => new RegExp(`\\b${id}s?\\b`, "i").test(words) && id !== card.skill);
  const isWanted = ({ id }: OfferRef): boolean =>
    !kinds || named.length === 0 || named.some((skill) => skill.id === kinds[id]);
  const offers = offersIn(card, item, registry).filter(isWanted);
  if (offers.length === 0) throw new AppError("invalid_request", `a ${card.skill} row cannot be held here`);
  return count && isOffer(item) ? offers.map((offer) => ({ ...offer, count })) : offers;
}
