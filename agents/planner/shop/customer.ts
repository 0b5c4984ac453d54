// Reads a customer's message for what it says about the shop's products. A shop has few, so other words may safely go
// unread.
import type { Fact } from "@/agents/screen/facts";
import type { ShopFront } from "@/agents/situation/shop";
import type { Problem, Reading, Turn } from "@/agents/situation/situation";
import { type BriefEdit, editBrief } from "@/lib/conversation/coordinator/brief";
import { SUPPOSES } from "@/lib/conversation/language/words/questions";
import { isReply } from "@/lib/travel/knowledge/api";
import { subjectsIn } from "@/lib/travel/knowledge/question";
import { placeById } from "@/lib/travel/places";
import { partyEdit } from "../rules/bind/facts";
import { anySays, type Clause, termsOfAll } from "./clauses";
import { isAsked, isStated } from "./heard";
import { holding, releasing } from "./holding";
import { ASKS_FOR_A_NOTE, ASKS_OF_HOLDING, BOOKED_BEFORE, instructionIn } from "./orders";
import { type Questions, questionsIn } from "./questions";
import { asking, readingOf } from "./reading";
import { showing } from "./showing";
import { searchFor, shownFor, VARY_WITH_PARTY } from "./steps";
import { type Wanted, wantedIn } from "./wanted";

const ECHOES = /呢$|^不[是对]|^我?是|\b(?:(?:what|how) about|the other|i meant?)\b|^(?:and|no)\b/;

export async function readCustomer(all: Clause[], turn: Turn, shop: ShopFront): Promise<Reading | undefined> {
  const hasBooked = turn.screen.orders.some(({ status }) => status === "confirmed") || anySays(all, BOOKED_BEFORE);
  const clauses = all.filter(({ asks, plain }) => hasBooked || !(asks && ASKS_OF_HOLDING.test(plain)));
  const goods = await shop.goods();
  const wanted = wantedIn(clauses, goods, turn);
  const asked = askedAgain(await questionsIn(clauses, wanted, turn, shop), wanted, clauses, turn);
  const brief = editBrief(turn.brief, {
    ...partyEdit(wanted.party),
    ...tripTold(wanted, clauses, turn),
  });
  const isAnothers = changesAnother(clauses, asked, turn);
  const problems: Problem[] = [
    ...(isAnothers ? [{ kind: "booked-before" as const, said: "" }] : []),
    ...(clauses.length < all.length ? [{ kind: "how-holds-work" as const, said: "" }] : []),
    ...(anySays(clauses, ASKS_FOR_A_NOTE) ? [{ kind: "no-note" as const, said: "" }] : []),
  ];
  const instruction = isAnothers ? undefined : instructionIn(clauses);
  const shown = wanted.says.limit ? [] : shownFor(wanted, turn);
  const heard = { clauses, wanted, asked, instruction, brief, search: searchFor(wanted, brief, goods, turn), shown };

  const served = (await holding(heard, turn, shop)) ?? (await showing(heard, turn, shop)) ?? { steps: [] };
  const release = releasing(heard, turn);
  const reading = readingOf([release, served.steps, ...asked.written.map(({ query }) => [asking(query)])]);
  if (reading.steps.length + problems.length === 0) return instruction ? { ...reading, chat: "dismissal" } : undefined;
  const isKnown = ({ query, passage }: Questions["written"][number]): boolean =>
    passage !== undefined || subjectsIn(query).some(({ rank }) => rank === "topic" || rank === "field");
  // An opening question that has nothing to do with travel or the shop is left to the general rules.
  if (
    reading.steps.length === asked.written.length &&
    turn.screen.cards.length + problems.length === 0 &&
    !asked.written.some(isKnown)
  )
    return undefined;
  const isOnlyOurs =
    served.steps.length === 0 && asked.written.length > 0 && asked.written.every(({ passage }) => isReply(passage));
  const isNamed = wanted.says.goods && served.steps.length === 0 && shown.length === 1;
  return {
    ...reading,
    sure: clauses.length === 1 && isOnlyOurs,
    focus: isNamed ? shown.map(({ id }) => id) : undefined,
    ...served,
    steps: reading.steps,
    brief: anySays(clauses, SUPPOSES) || release.length > 0 ? turn.brief : brief,
    problems,
    isConsulted: true,
  };
}

/**
 * The place and days for the brief, which a search by a product's name or a mere question would not set: "is the
 * Langzhong one dog friendly?".
 */
function tripTold(wanted: Wanted, clauses: Clause[], { locale }: Turn): BriefEdit {
  const {
    kind,
    goods: [good, other],
    says,
    around,
    date,
    endDate,
  } = wanted;
  const said = termsOfAll(clauses).find(({ place, role, refusedBy }) => place?.id && role !== "origin" && !refusedBy);
  const cityId = kind === "hotel" ? good?.cityId : said?.place?.id;
  const city = good && says.goods && !other ? placeById(cityId ?? "") : undefined;
  const days = around ? { date: around, endDate: null } : kind === "hotel" && says.days && { date, endDate };
  return { ...(city && { to: { id: city.id, name: city.name[locale] } }), ...days };
}

/** Whether the message would change or cancel a booking that is not among this customer's orders. */
function changesAnother(clauses: Clause[], { facts }: Questions, { screen, memory }: Turn): boolean {
  const isOfBooking =
    anySays(clauses, BOOKED_BEFORE) || (memory.canceling !== undefined && anySays(clauses, /不退了|帮我[改退]/));
  const changes =
    anySays(clauses, /[改换挪]|[想要我]退|取消|\b(?:change|move|switch|cancel|reschedule)\b/) ||
    facts.includes("status");
  return screen.orders.length === 0 && isOfBooking && changes;
}

/** Repeats the last question for a follow-up such as "and the other one?". */
function askedAgain(asked: Questions, wanted: Wanted, clauses: Clause[], { memory, today }: Turn): Questions {
  if (isAsked(asked) || asked.written.length > 0 || !memory.inspected || !anySays(clauses, ECHOES)) return asked;
  if (!isStated(wanted) || wanted.says.seeks || (wanted.says.kind && !wanted.before.offer)) return asked;
  const { facts = [], about, day } = memory.inspected as { facts?: Fact[]; about?: string; day?: number };
  const { goods, types, days } = wanted.says;
  if (!(goods || types || days) && !facts.some((fact) => VARY_WITH_PARTY.includes(fact))) return asked;
  const on = memory.canceling && (anySays(clauses, /今天|现在|today|now/) ? today : memory.canceling.on);
  return { ...asked, facts, about: about ? [about] : [], day, on };
}
