import type { Card } from "@/lib/conversation/chat/screen";
import { idOf, shownOn } from "@/lib/conversation/chat/screen";
import type { ArgsOf } from "@/lib/conversation/coordinator/args";
import type { ReplyLines, Suggestion } from "@/lib/conversation/coordinator/step";
import type { Caller, Dispatch, Task } from "@/lib/conversation/coordinator/task";
import { currenciesIn } from "@/lib/platform/exchange";
import { joinSentences } from "@/lib/platform/locale";
import { formatMoney, type Money } from "@/lib/platform/money";
import { escapeMarkdown } from "@/lib/platform/text/markdown";
import { quoteCancellation } from "@/lib/travel/booking";
import { standingItems } from "@/lib/travel/booking/order";
import type { Sort } from "@/lib/travel/catalogue/sorts";
import { legsIn } from "@/lib/travel/journeys/journey";
import { ratesFor } from "@/lib/travel/rates";
import { mixedNotice } from "@/lib/travel/rates/notice";
import type { TravelRuntime } from "@/lib/travel/runtime";
import type { Situation } from "../situation/situation";
import { offersOf } from "../situation/slots";
import { type INSPECT_ARGS, inspect } from "./agent";
import { areAlternatives, bestOf, dueOn, isOneCurrency, sumOf, tradeOf } from "./compare";
import { answerExchange, exchange } from "./exchange";
import { FACTS, type Fact } from "./facts";
import { quoteFor } from "./money-facts";
import { MONEY_WORDING } from "./money-wording";
import { answersOf, meant, outlineOf, statement } from "./statement";
import { type Asking, areRoomsOf, currenciesOf, type Subject, subjectsOf } from "./subject";
import { lookFor, speaksOf } from "./topics";
import { joinClauses, WORDING } from "./wording";

type Question = ArgsOf<typeof INSPECT_ARGS>;

const MAX_ROWS = 5;
const OUTLINE_COLUMNS = 4;
const MAX_TAPS = 3;
/** When a day of a trip or tour is named, these facts are about that day. */
const OF_A_DAY: Fact[] = ["programme", "hotel", "transport", "eating", "price", "total"];

/** The screen is the turn's own, so its questions are answered here and never sent to a worker. */
export function answeringScreen(dispatch: Dispatch, situation: Situation, runtime: TravelRuntime): Dispatch {
  return async (task, signal, span) => {
    if (task.skill !== inspect.id && task.skill !== exchange.id) return dispatch(task, signal, span);
    const told = await answerTask(task, situation, runtime);
    if (!told) return { state: "input-required", missing: ["items"], reason: WORDING.gone[situation.locale] };
    return {
      state: "completed",
      results: [{ skill: task.skill, items: [told], sources: [], asOf: runtime.now().toISOString() }],
    };
  };
}

async function answerTask(task: Task, situation: Situation, runtime: TravelRuntime): Promise<ReplyLines | undefined> {
  if (task.skill === exchange.id) return answerExchange(task.args as never, situation, runtime);
  const question = task.args as Question;
  const priced = currenciesIn([...task.upstream, ...situation.screen.cards].map(({ items }) => items));
  const found = task.upstream.map((result): Card => ({ ...result, messageId: "", args: {} }));
  const screen = { ...situation.screen, cards: [...found, ...situation.screen.cards] };
  const known = { ...situation, screen, rates: await ratesFor(runtime, priced) };
  return question.items
    ? answerAbout(question, known, await feeNow(question, known, runtime, task.caller))
    : answerAfter(found, question, known);
}

/** What canceling the order that is asked about would cost. A supplier's fee takes a call, and is told on canceling. */
async function feeNow(
  { items = [], facts = [] }: Question,
  { screen }: Situation,
  runtime: TravelRuntime,
  { userId }: Caller,
): Promise<Money | undefined> {
  const order = screen.orders.find(({ id }) => items.length === 1 && items[0] === id);
  if (!facts.includes("terms") || order?.status !== "confirmed" || order.supplier) return undefined;
  const hasBegun = standingItems(order).some(({ offer }) => new Date(offer.start) <= runtime.now());
  return hasBegun ? undefined : (await quoteCancellation(runtime, { userId, channel: "chat" }, order.id)).fee;
}

/** Answers a question that came with a search, about the best rows that it found. An empty search says so itself. */
function answerAfter(cards: Card[], question: Question, situation: Situation): ReplyLines | undefined {
  if (cards.length === 0) return undefined;
  const rows = cards.flatMap(shownOn).slice(0, MAX_TAPS);
  const items = rows.flatMap(({ item }) => idOf(item) ?? []);
  return answerAbout({ ...question, items }, { ...situation, screen: { ...situation.screen, cards } }) ?? { lines: [] };
}

/** Answers a question about items or orders. Gives undefined if none of them is on the screen. */
export function answerAbout(question: Question, situation: Situation, fee?: Money): ReplyLines | undefined {
  const { items = [], facts = [], day, on, best, children: ages } = question;
  const { locale, today } = situation;
  const subjects = subjectsOf(items, question, situation);
  const [first, second] = subjects;
  if (!first) return undefined;
  const asking: Asking = {
    locale,
    today,
    day,
    on,
    ages,
    fee,
    door: question.door,
    isInShop: situation.shop !== undefined,
    asksDay: facts.includes("whichDay"),
  };
  // "Is it the cheapest?" weighs it against the rest of its card.
  const rivals = (): Subject[] => {
    const rows = first.shown && !second ? shownOn(first.shown.card) : [];
    return rows.length > 0
      ? subjectsOf(
          rows.flatMap(({ item }) => idOf(item) ?? []),
          question,
          situation,
        )
      : subjects;
  };
  const weighed = best ? rivals() : [];
  const { lines, told } =
    best && weighed.length > 1 ? aboutBest(weighed, best, question, asking) : aboutAll(subjects, question, asking);

  // "Which covers diving?" singles out those that do.
  const having = question.about && second ? subjects.filter((one) => speaksOf(question.about ?? "", one, asking)) : [];
  const winners = (weighed.length > 1 ? told : having).flatMap(({ shown }) => idOf(shown?.item) ?? []);
  const compared = weighed.length > 1 ? weighed : subjects;
  const isOfPrice = best
    ? best === "cheapest"
    : facts.length === 0 || facts.some((fact) => ["total", "difference"].includes(fact));
  const rateNotice = isOfPrice && compared[0]?.counting && mixedNotice(currenciesOf(compared), situation.rates, locale);
  return {
    lines: rateNotice ? [...lines, rateNotice] : lines,
    ...(winners.length > 0 && { focus: winners }),
    ...(!best && subjects.every((subject) => isSilentOn(question, subject, asking)) && { isSilent: true }),
    answers:
      told.length > MAX_TAPS || areRoomsOf(items, question)
        ? []
        : told.flatMap((subject) => toBook(subject, situation)),
  };
}

function isSilentOn(question: Question, subject: Subject, asking: Asking): boolean {
  if (question.about) return !speaksOf(question.about, subject, asking);
  const asked = meant(factsAsked(question), subject, asking);
  const answers = answersOf(subject, question.count, asking);
  return asked.length > 0 && asked.every((fact) => !answers[fact]);
}

interface Reply {
  lines: string[];
  /** The subjects that the lines tell of. */
  told: Subject[];
}

/** The facts to answer. Naming a party asks for its total, and naming a day for its programme. */
function factsAsked({ facts = [], count, rooms, day, about }: Question): Fact[] {
  const named = facts.flatMap((fact): Fact | [] => {
    if (fact === "whichDay") return about ? [] : "programme";
    return fact === "details" || fact === "difference" ? [] : fact;
  });
  const isOfDay = day && !named.some((fact) => OF_A_DAY.includes(fact));
  const asked: Fact[] = isOfDay ? ["programme", ...named] : named;
  if (asked.length > 0) return (count ?? rooms) && named.includes("price") ? [...asked, "total"] : asked;
  return count && !about ? ["total"] : [];
}

function aboutAll(subjects: Subject[], question: Question, asking: Asking): Reply {
  const { locale } = asking;
  const asked = factsAsked(question);
  const speaks = (subject: Subject): boolean => speaksOf(question.about ?? "", subject, asking);
  const isUnknown = question.about !== undefined && !subjects.some(speaks);
  // When none of several rows mentions the topic, that is said once for all of them.
  const isSilent = isUnknown && subjects.length > 1;
  const silence =
    isUnknown &&
    (isSilent
      ? WORDING.silent(question.about?.split(", ") ?? [])[locale]
      : !asking.isInShop && WORDING.askSeller[locale]);
  if (silence && isSilent && asked.length === 0)
    return { told: [], lines: [escapeMarkdown(joinSentences([silence], locale) ?? silence)] };
  const { facts = [], about } = isSilent ? { ...question, about: undefined } : question;
  // From a long list, only the rows that mention the topic are told.
  const told = (about && subjects.length > MAX_ROWS ? subjects.filter(speaks) : subjects).slice(0, MAX_ROWS);
  const others = about ? subjects.filter((subject) => !told.includes(subject)) : [];
  const isOpen = asked.length === 0 && !about;
  const compares = told.length > 1 && (isOpen || facts.includes("difference"));
  const isTogether = areRoomsOf(question.items ?? [], question);
  const sum = asked.includes("total") && told.length > 1 && !compares ? sumOf(subjects, isTogether) : undefined;
  const due = asked.includes("balance") && told.length > 1 ? dueOn(subjects) : undefined;
  const isTable = told.length > 1 && areAlternatives(told) && (compares || asked.length > 1);
  const cost = asked.includes("total") ? "total" : "price";
  const closing = joinSentences(
    [
      isTable && !sum && tradeOf(told, cost, locale),
      sum && WORDING.together(formatMoney(sum, locale))[locale],
      due && MONEY_WORDING.dueTogether(formatMoney(due, locale))[locale],
      subjects.length > told.length &&
        (about && !others.some(speaks)
          ? WORDING.othersSilent(others.length)[locale]
          : WORDING.firstOf(told.length, subjects.length)[locale]),
      silence,
    ],
    locale,
  );
  const body = isTable
    ? tableOf(told, asked, { ...question, about }, asking)
    : told.flatMap((subject) => linesAbout(subject, asked, { ...question, about }, asking));
  return { told, lines: closing ? [...body, ...(isTable ? [""] : []), escapeMarkdown(closing)] : body };
}

function linesAbout(subject: Subject, asked: Fact[], question: Question, asking: Asking): string[] {
  const { facts = [], about, count } = question;
  const answers = answersOf(subject, count, asking);
  const isOpen = asked.length === 0 && !about;
  // What differs within one row is its fares.
  const isOfFares = facts.includes("difference") && subject.kind === "offer" && subject.fares.length > 1;
  const outline = isOfFares ? (["fares"] as Fact[]) : meant(outlineOf(subject), subject, asking);
  const stated = isOpen ? outline.filter((fact) => answers[fact]) : meant(asked, subject, asking);
  const topics = about ? lookFor(about, subject, asking) : [];
  const { sentence, list } = statement(subject.name, stated, answers, topics, asking);
  return [escapeMarkdown(sentence), ...list.map((line) => `- ${escapeMarkdown(line)}`)];
}

function tableOf(subjects: Subject[], asked: Fact[], { about, count }: Question, asking: Asking): string[] {
  const { locale } = asking;
  const rows = subjects.map((subject) => ({ subject, answers: answersOf(subject, count, asking) }));
  const isOpen = asked.length === 0 && !about;
  const all = new Set(subjects.flatMap((subject) => meant(isOpen ? outlineOf(subject) : asked, subject, asking)));
  const known = [...all].filter((fact) => rows.some(({ answers }) => answers[fact]));
  const columns = isOpen ? known.slice(0, OUTLINE_COLUMNS) : [...all];
  const line = (cells: string[]): string =>
    `| ${cells.map((cell) => escapeMarkdown(cell.replace(/\s+/g, " "))).join(" | ")} |`;
  const header = [
    WORDING.which[locale],
    ...columns.map((fact) => FACTS[fact].label[locale]),
    ...(about ? [about] : []),
  ];
  const body = rows.map(({ subject, answers }) => [
    subject.name,
    ...columns.map((fact) => answers[fact]?.cell ?? WORDING.notListed[locale]),
    ...(about ? [joinClauses(lookFor(about, subject, asking), locale)] : []),
  ]);
  return [line(header), `|${" --- |".repeat(header.length)}`, ...body.map(line)];
}

/** The fact that shows why a winner won. */
const PROOFS: Record<Sort, Fact> = {
  cheapest: "price",
  fastest: "duration",
  earliest: "departure",
  latest: "departure",
  best_rated: "rating",
};

function aboutBest(subjects: Subject[], sort: Sort, question: Question, asking: Asking): Reply {
  const { locale } = asking;
  const { winners, among } = bestOf(subjects, sort);
  if (winners.length === 0) {
    const isMixed = sort === "cheapest" && !isOneCurrency(subjects);
    return { told: [], lines: [isMixed ? WORDING.mixedCurrencies[locale] : WORDING.cannotRank(sort)[locale]] };
  }
  const verdict = WORDING.among(
    among,
    subjects.length,
    WORDING.isBest(
      winners.map(({ short }) => short),
      sort,
    )[locale],
  )[locale];
  const isTripTime = sort === "fastest" && winners[0]?.kind === "trip";
  const facts = [isTripTime ? "transport" : PROOFS[sort], ...factsAsked(question)];
  const told = winners.slice(0, MAX_TAPS);
  const lines = told.flatMap((winner) => linesAbout(winner, [...new Set(facts)], question, asking));
  return { told, lines: [escapeMarkdown(verdict), ...lines] };
}

/** A suggestion to hold the subject, unless it cannot be held here or is held already. */
function toBook(subject: Subject, { registry, screen, locale }: Situation): Suggestion[] {
  const { shown, party } = subject;
  if (!shown || (subject.kind === "offer" && (subject.offer.url || subject.offer.available === 0))) return [];
  if (subject.kind === "show" || legsIn(shown.item).some(({ url }) => url)) return [];
  const offers = offersOf(shown, registry);
  const ordered = screen.orders.flatMap(standingItems).map(({ offer }) => offer.id);
  if (offers.length === 0 || offers.some(({ id }) => ordered.includes(id))) return [];
  const { count, children, rooms } = party;
  const extras =
    subject.kind === "offer" ? quoteFor(subject.offer, party).lines.flatMap(({ extra }) => extra ?? []) : [];
  const taken = { count, ...(children && { children }), ...(rooms && { rooms }), ...(extras.length > 0 && { extras }) };
  const args = registry.skill(shown.card.skill).tripOutline ? { offers } : { offers, ...taken };
  return [{ text: WORDING.book(subject.short)[locale], request: { skill: "book", args } }];
}
