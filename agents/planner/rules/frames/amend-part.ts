// The words that narrow a cancellation to part of an order: a person, so many tickets or rooms, an extra, one item.
import type { Args } from "@/lib/conversation/coordinator/args";
import { EN_COUNT, toNumber, ZH_COUNT } from "@/lib/conversation/language/numerals";
import { findName } from "@/lib/conversation/language/people/names";
import { overlaps, stretchOf } from "@/lib/conversation/language/span";
import { SUPPOSES } from "@/lib/conversation/language/words/questions";
import { normalise } from "@/lib/platform/text/normalise";
import { type Order, type OrderItem, standingItems } from "@/lib/travel/booking/order";
import { isSoldByUnit } from "@/lib/travel/catalogue/quote";
import { isDate, mentions, type Term, use } from "../../terms/term";
import type { Message } from "../../terms/terms";
import { isQuestion, verbsIn } from "./frame";

/** An order and its items, as far as the message narrows them. */
export interface Amending {
  message: Message;
  /** The message's text, normalised. */
  text: string;
  terms: Term[];
  order: Order;
  items: OrderItem[];
}

export const COUNT = `(?<count>${ZH_COUNT}|\\b(?:${EN_COUNT}|an?)\\b)`;
const KEEP = "只[留要剩]下?|只需要|保留|留下?|剩下?|keep (?:only |just )?|(?:only|just) (?:need|want) ";
const OF = "(?:of (?:the |my |our )?(?:\\w+ (?=rooms|tickets|seats))?)?";
const ROOMS = "间房?|个房间|(?:hotel )?rooms?\\b";
const PLACES =
  "张票?|个?人的?票?|位|个(?:名额|位置|座位)|份|辆|(?:(?:train|flight|plane|concert) )?(?:tickets?|seats?|places?|spots?|people|persons?|cars?|us)\\b|(?=个?(?:大人|成人|孩子|小孩|儿童)|adult|child|kid)|(?<=cancel one)";
const HOW_MANY = new RegExp(`(?<keep>${KEEP})?(?<!第)${COUNT} ?${OF}(?:(?<rooms>${ROOMS})|${PLACES})`, "g");
const CHILD =
  /(?<age>\d{1,2})(?: ?周?岁|[ -]?(?:years?|yrs?)[ -]?old)|孩子|小孩|小朋友|儿童|宝宝|婴儿|娃|儿子|女儿|\b(?:child(?:ren)?|kids?|son|daughter|baby|infant|little one)\b/;
const ADULT =
  /大人|成人|老婆|老公|爱人|媳妇|同事|朋友|闺蜜|同学|[爸妈]|\b(?:adults?|wife|husband|partner|friend|colleague|mum|mom|dad|mother|father)\b/;
export const IS_KIND_OF_PERSON = /^(?:child|infant|adult|\d+)$/;
const SUPPLEMENT = /单?房差|单住|\bsingle (?:room|supplement)|\bsupplement/;
/** One ticket, named with no number: 她那张, "his ticket". */
const ONE_PLACE = /[他她](?:的|那)[张份票]|\b(?:his|her) (?:ticket|seat|place|money)\b/;
const WHOLE = /整[个单]|全部|都[退取]|订单|\b(?:whole|all|both|everything|order|booking)\b/;
const DROPS_OUT =
  /不[去来住要]了|[去来]不了|不能[去来]|不参加|不需要了|\b(?:bails?|bailed|drops out|backs out)\b|[去减删]掉|\b(?:(?:can't|cant|cannot|can not|can no longer|won't) (?:come|go|make it|join|travel|be (?:coming|joining))|(?:n't|not) (?:coming|going|joining)|(?:dropped|pulled) out|(?:don't|no longer) need|remove|drop|take (?:\w+ ){0,2}off)\b/;
/** Wordings for the part of an order that is to stay as it is. */
export const THE_REST =
  /(?:其[他它余]的?|别的|剩下的)人?都?(?:不[变动退]|保留|照[常旧]|留着|还去)|[^\s,.。]{1,6}(?:留着|不[退动变]|保留|还去|照[常旧])(?=[,.。]|$)|\b(?:keep|leave|not) (?:the|my|our|everything) ?\w*/;

export const counted = (words = "1"): number => (/^an?$/.test(words) ? 1 : toNumber(words));

/** Marks the terms that a match overlaps as used. */
export function claim(terms: Term[], found?: RegExpExecArray | null): void {
  if (found) terms.filter((term) => overlaps(term, stretchOf(found))).forEach(use);
}

/** Whose tickets or which extra the message names: a name from the order's lines, or else a child or an adult. */
export function whoIn({ order, terms, items }: Amending, text: string): string | undefined {
  const supplement = SUPPLEMENT.exec(text);
  const extras = order.lines.flatMap(({ name }) =>
    name && (supplement ? SUPPLEMENT.test(normalise(name)) : findName(name, text)) ? name : [],
  );
  const people = order.travellers.flatMap(({ id, name }) => {
    const found = order.lines.some(({ traveller }) => traveller === id) && findName(name, text);
    if (!found) return [];
    claim(terms, found);
    // "Ben's supplement" names the supplement, and not Ben's own place.
    const rest = text.slice(found.index + found[0].length);
    return extras.length > 0 && /^(?:的|'s )/.test(rest) && !/和|跟|\band\b/.test(rest) ? [] : name;
  });
  claim(terms, supplement);
  if (people.length + extras.length > 0) return [...new Set([...people, ...extras])].join(", ");
  if (items.every(({ offer }) => isSoldByUnit(offer))) return undefined;
  const [child, adult] = [CHILD.exec(text), ADULT.exec(text)];
  claim(terms, child ?? adult);
  const isBaby = /宝宝|婴儿|baby|infant/.test(child?.[0] ?? "");
  return child ? (child.groups?.age ?? (isBaby ? "infant" : "child")) : adult ? "adult" : undefined;
}

/** A room type as people say it: 大床 for 大床房（双早）. */
export const shortName = (seatName: string): string => normalise(seatName).replace(/ ?(?:房|room)? ?(?:\(.*\))?$/, "");

/** The lines of the room type or class that is named, in an order that has several. */
function faresNamed({ order, items }: Amending, text: string): string[] | undefined {
  const isNamed = ({ offer }: OrderItem): boolean => {
    const name = shortName(offer.seatName);
    return name.length > 1 && text.includes(name);
  };
  const named = items.filter(isNamed);
  const hasOthers = items.some(
    (item) => !named.includes(item) && named.some(({ offer }) => offer.code === item.offer.code),
  );
  return hasOthers
    ? order.lines.filter(({ item }) => named.some((one) => one === order.items[item])).map(({ id }) => id)
    : undefined;
}

export function partWanted(amending: Amending): Args | undefined {
  const { message, terms, order, items } = amending;
  const rest = THE_REST.exec(amending.text);
  const text = rest ? amending.text.replace(rest[0], " ".repeat(rest[0].length)) : amending.text;
  const hasVerb = verbsIn(terms, "refund", "cancel").length > 0;
  const dropsOut = DROPS_OUT.exec(text);
  // A hold is released at once with no confirmation, so that takes a plain command. Someone dropping out only corrects
  // its party.
  if (order.status !== "confirmed" && (!hasVerb || isQuestion(terms) || mentions(terms, "ask"))) return undefined;

  // What canceling would cost on some other day is a question about the terms, for another frame.
  const isLater = terms.some((term) => isDate(term) || term.value?.type === "duration");
  if (isLater && (SUPPOSES.test(text) || /提前|\bbefore\b/.test(text))) return undefined;

  const fareLines = faresNamed(amending, text);
  const counts = [...text.matchAll(HOW_MANY)];
  const many = counts.find(({ groups }) => groups?.keep) ?? counts.at(-1);
  const hasRooms = counts.some(({ groups }) => groups?.rooms);
  const sold = items.filter(({ offer }) => (hasRooms ? offer.kind === "hotel" : !isSoldByUnit(offer)));
  const [item = hasRooms ? undefined : items[0]] = sold;
  const who = hasRooms ? undefined : whoIn(amending, text);
  const choosing = who ? message.memory.order?.choosing : undefined;
  if (!item || !(hasVerb || dropsOut || choosing || many?.groups?.keep)) return undefined;
  for (const found of [dropsOut, ...counts]) claim(terms, found);

  if (fareLines && !(who && hasVerb && !dropsOut))
    return {
      action: "cancel",
      lines: fareLines.join(),
      number: hasRooms && many && !many.groups?.keep ? counted(many.groups?.count) : undefined,
    };
  // An extra that is named after a fee was quoted is canceled as well as the quoted lines, not instead of them.
  const quoted = message.memory.order?.lines;
  const extras = order.lines
    .filter(({ name, status }) => name !== undefined && name === who && status === order.status)
    .map(({ id }) => id);
  if (quoted && extras.length > 0 && !/只|\b(?:only|just)\b/.test(text))
    return { action: "cancel", lines: [...new Set([...quoted, ...extras.slice(0, 1)])].join() };
  const isByName = who !== undefined && !IS_KIND_OF_PERSON.test(who);
  const count = many
    ? counted(many.groups?.count)
    : (who && !/children|kids|adults|们|都/.test(text)) || ONE_PLACE.test(text)
      ? 1
      : undefined;
  const number = isByName ? undefined : many?.groups?.keep && count ? item.count - count : count;
  const isOneItem =
    items.length < standingItems(order).length && !terms.some(isDate) && (dropsOut || !isQuestion(terms));
  // "Yes, cancel hers" is still about the lines that were just quoted.
  if (quoted && !(who || number || isOneItem || WHOLE.test(text))) return { action: "cancel", lines: quoted.join() };
  if ((number ?? 1) < 1 || !(who || number || isOneItem)) return undefined;
  return { action: "cancel", who, number, lines: choosing?.join(), ...(hasRooms && { kind: "hotel" }) };
}
