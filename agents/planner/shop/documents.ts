// Answers a question from the shop's documents, when the rules found nothing better to do with it.
import type { ShopFront } from "@/agents/situation/shop";
import type { Reading, Turn } from "@/agents/situation/situation";
import { normalise } from "@/lib/platform/text/normalise";
import { isReply, type Passage } from "@/lib/travel/knowledge/api";
import { isAsking, questionsIn, subjectsIn, topicsIn } from "@/lib/travel/knowledge/question";
import type { Subject } from "@/lib/travel/knowledge/subjects";
import { asking, readingOf } from "./reading";
import { isOfGoods, isParticular } from "./unsold";

const MAX_QUESTIONS = 3;
/** Wordings that ask for something to buy, which the documents cannot answer. */
const SEEKS =
  /(?:有|找|要|想|推荐).{0,12}的(?:团|线路|路线|行程|酒店|民宿|客栈|房)|有(?:什么|啥)合适|推荐|\b(?:(?:any|which|a|some|have) (?:\S+ )?(?:tours?|trips?|hotels?) (?:for|with|that|to|in)|looking for|recommend)/;
const OF_FEES: (Subject | undefined)[] = ["cancel", "refund", "penalty"];
const OF_A_BOOKING: Subject[] = ["reschedule", "substitute", "lost"];

export async function fromDocuments(reading: Reading, turn: Turn, shop: ShopFront): Promise<Reading | undefined> {
  const { steps, chat, sure } = reading;
  const { text } = turn;
  const isTalk = chat === "greeting" || chat === "thanks" || chat === "dismissal";
  // A question about a product goes to the product's listing first.
  if (isTalk || steps.some(({ skill }) => skill === "inspect")) return undefined;
  const isLost = steps.every(({ skill }) => skill === "knowledge") && chat !== "noted";
  const searches = steps.some(isOfGoods);
  const isOfRule = topicsIn(text).length > 0 || subjectsIn(text).some(({ subject }) => OF_FEES.includes(subject));
  const isSearch = searches && (SEEKS.test(normalise(text)) || (isParticular(turn) && !isOfRule));
  const isForecast = sure && steps.some(({ skill, missing }) => skill === "weather" && missing.length === 0);
  // Before any search, 想挪到下个月 is about an existing booking and not a new trip.
  const isOfBooking = turn.memory.steps.length === 0 && topicsIn(text).some((topic) => OF_A_BOOKING.includes(topic));
  if (!isLost && (!(isAsking(text) || isOfBooking) || isSearch || isForecast)) return undefined;

  const found = await askEach(turn, shop);
  const passages = found.flatMap(({ passage }) => passage ?? []);
  // The rules' own query for the terms is kept, since it names the kind of product in focus.
  if (isLost && steps.length === 1 && !chat && found.length === 1 && passages[0]?.origin === "terms") return undefined;
  // "Do you have hotels?" is not answered by a clause that mentions one.
  const isMention =
    searches && !isOfRule && passages.every(({ origin }) => !origin) && !steps.some(({ args }) => args.query);
  if (passages.length === 0 || isMention) return undefined;
  return readingOf(
    found.map(({ question }) => [asking(question)]),
    { sure: passages.every(isReply) || (sure && isLost) },
  );
}

/** Looks up each question of the message. A question that names no subject is joined to the one asked before it. */
async function askEach({ text, screen }: Turn, shop: ShopFront): Promise<{ question: string; passage?: Passage }[]> {
  const ask = async (question: string) => ({ question, passage: await shop.ask(question) });
  const each = await Promise.all(questionsIn(text).slice(0, MAX_QUESTIONS).map(ask));
  const quotes = each.map(({ passage }) => passage?.quote);
  if (quotes.some(Boolean)) return each.filter((_, at) => !quotes[at] || quotes.indexOf(quotes[at]) === at);
  const [last] = screen.cards;
  const goesOn =
    last?.skill === "knowledge" && isAsking(text) && subjectsIn(text).every(({ rank }) => rank === "aspect");
  return [await ask(goesOn && /那|\b(?:that|it)\b/.test(text) ? `${last.args.query} ${text}` : text)];
}
