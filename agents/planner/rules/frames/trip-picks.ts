// A hotel or a journey from the screen that is to go into the trip: "use the Courtview", 去程换成第二班.
import { inFocus, isOffer, type Shown, shownOn } from "@/lib/conversation/chat/screen";
import type { Args } from "@/lib/conversation/coordinator/args";
import type { TripOutline } from "@/lib/conversation/coordinator/skill";
import { REVISING, says } from "@/lib/conversation/language/words/revising";
import { normalise } from "@/lib/platform/text/normalise";
import { clockOf, dayOf } from "@/lib/platform/time";
import type { Offer } from "@/lib/travel/catalogue/offer";
import { isHostel } from "@/lib/travel/catalogue/room-types";
import { has, mentions } from "../../terms/term";
import type { Message } from "../../terms/terms";
import { piecesOf } from "../trip/edits";
import type { Saying } from "../trip/sayings";
import { findMentions } from "./pointing";
import { screenTerms } from "./screen-terms";

const TURNED_DOWN =
  /(?:\b(?:not|no|swap|replace|instead of|rather than|than|don['’]?t (?:want|like))(?: the)? |不(?:要|住|想住|喜欢)|别住|把)$/;
const COMPLAINT = /^.{0,12}(?:太|不好|不行|不要|换掉|\btoo\b)/;

/**
 * The hotels that the message names, among those of the trips and lists shown. Each is known by its title without the
 * city and the word for a hotel.
 */
export function hotelsNamed(message: Message, trips: TripOutline[]): Saying[] {
  const listed = message.screen.cards.flatMap(({ items }) => items.filter(isOffer));
  const hotels = [...trips.flatMap(({ hotels }) => hotels), ...listed.filter((offer) => offer.kind === "hotel")];
  const brands = hotels.map(({ title, details }) => {
    const city = normalise(details.city.name);
    const brand = normalise(title).replace(city, "").replace(REVISING.lodging, "").trim();
    return { title, city, brand };
  });
  return piecesOf(message).flatMap(({ words, start, end, stop }) => {
    const isAsked =
      /^(?:and |but )?(?:is|does|has|how|what|where)\b|[有多几哪]/.test(words) ||
      (stop.includes("?") && !says(words, "take"));
    const named = brands.filter(
      ({ brand }, at) =>
        brand.length > 1 && words.includes(brand) && at === brands.findIndex((one) => one.brand === brand),
    );
    return (isAsked ? [] : named).map(({ brand, title }): Saying => {
      const at = words.indexOf(brand);
      const cities = brands.filter((one) => one.brand === brand).map(({ city }) => city);
      const lead = cities.find((city) => words.slice(0, at).endsWith(city)) ?? "";
      const [tail = ""] =
        new RegExp(`^(?: ?(?:${REVISING.lodging.source}|one\\b))*(?: (?:was|is) fine)?`).exec(
          words.slice(at + brand.length),
        ) ?? [];
      const [refusal = ""] = TURNED_DOWN.exec(words.slice(0, at - lead.length)) ?? [];
      const isRefused = refusal !== "" && !/放|加/.test(words.slice(at));
      const name =
        cities.length > 1 && new Set(cities).size > 1
          ? message.text.slice(start + at - lead.length, start + at + brand.length)
          : title;
      if (!isRefused && COMPLAINT.test(words.slice(at + brand.length))) return { start, end, args: { exclude: name } };
      const span = { start: start + at - lead.length - refusal.length, end: start + at + brand.length + tail.length };
      return { ...span, args: isRefused ? { exclude: name } : { hotelName: name } };
    });
  });
}

/** The trip's arguments that pick this offer. A journey is fixed by its mode and minute, on the way out or back. */
function argsFor(offer: Offer, { date, rides }: TripOutline): Args | undefined {
  if (offer.kind === "hotel") return { hotelName: offer.title };
  if (offer.kind !== "train" && offer.kind !== "flight") return undefined;
  const [out, back, leaves] = [rides[0], rides.at(-1), clockOf(offer.start)];
  const isLike = (ride?: TripOutline["rides"][number]): boolean =>
    ride?.from === offer.details.from.city.id && ride?.to === offer.details.to.city.id;
  if (isLike(out))
    return {
      mode: offer.kind,
      wayBack: back?.kind,
      departAfter: leaves,
      departBefore: leaves,
      ...(dayOf(offer.start) !== date && { date: dayOf(offer.start) }),
    };
  return isLike(back)
    ? { backMode: offer.kind, backAfter: leaves, backBefore: leaves, endDate: dayOf(offer.start) }
    : undefined;
}

/** The rows that "it" means. "That hostel" is the hostel on the list, whatever row is in focus. */
function meantByIt({ text, screen }: Message): Shown[] {
  const focused = inFocus(screen);
  if (!isHostel({ title: text, seatName: "" })) return focused;
  return [...focused, ...screen.cards.flatMap(shownOn)]
    .filter(({ item }) => isOffer(item) && isHostel(item))
    .slice(0, 1);
}

/** The rows of other lists that a message picks for the trip. `taken` are the words that mean something else. */
export function rowsPicked(message: Message, trip: TripOutline, taken: Saying[]): Saying[] {
  const { screen, registry } = message;
  const cards = screen.cards.filter(({ skill }) => !registry.skill(skill).tripOutline);
  if (cards.length === 0 || cards[0] !== screen.cards[0]) return [];
  const listed = { ...message, screen: { ...screen, cards } };
  const terms = screenTerms(
    listed,
    taken.map(({ start, end }) => ({ start, end, senses: [{ kind: "filler" }] })),
  );
  const isPointer = (term: (typeof terms)[number]): boolean =>
    has(term, "row", "name") ||
    term.value?.type === "code" ||
    Boolean(Object(term.value).at) ||
    (term.value?.type === "time" && /那[趟班]|\bone\b/.test(message.text));
  const isSuperlative = /\bthe \w+est\b|最.{1,3}的?那/.test(normalise(message.text));
  const isIt =
    /\b(?:it|that|this|those)\b|[这那][个家班趟]|它/.test(normalise(message.text)) &&
    !taken.some(({ args }) => args.hotelName);
  const named = terms.some(isPointer) || isSuperlative ? findMentions(terms, listed) : undefined;
  const isBare = !terms.some(({ value }) => value) && !mentions(terms, "choice");
  const groups: Shown[][] = named ?? (isIt && isBare ? meantByIt(listed).map((row) => [row]) : []);
  const all = groups.map(([row, other]) => (row && !other && isOffer(row.item) ? argsFor(row.item, trip) : undefined));
  if (all.length === 0 || all.includes(undefined)) return [];
  const { wayBack, ...args } = Object.assign({}, ...all);
  const words = terms.filter(
    (term) =>
      term.used || has(term, "it") || (!named && has(term, "cue", "hint", "keyword", "name") && !has(term, "filler")),
  );
  return words.map(({ start, end }, at) => ({
    start,
    end,
    args: at > 0 ? {} : { ...(wayBack && { backMode: wayBack }), ...args },
    isFirm: true,
  }));
}
