// What a customer asks a shop for, apart from what is said beside it: a dog, a father's age, an invoice.
import type { Brief } from "@/lib/conversation/coordinator/brief";
import { normalise } from "@/lib/platform/text/normalise";
import { clausesOf, isAsking, topicsIn } from "@/lib/travel/knowledge/question";
import { topicsBeside } from "../situation/shop";
import type { Reading, Turn } from "../situation/situation";
import { noteFacts } from "./rules/bind/facts";
import { stepOf } from "./rules/bind/steps";
import { isDate, type Term } from "./terms/term";
import { readTerms } from "./terms/terms";

const SUPPOSES = /如果|要是|万一|假如|的话|\b(?:if|suppose|in case)\b/;
const WANTS_A_ROOM =
  /有没?有?空?房|还有.{0,2}房|空房|[想要]在?.{0,8}(?<![单独入合拼])住(?!宿费)|住[\d一两二三四五六七几]+[晚天]|\b(?:(?:a|any|have|need) (?:\w+ )?rooms?|vacanc\w+|to stay|somewhere to sleep)\b/;
const WANTS =
  /有(?:没有)?(?:什么|啥|哪些)?.{0,8}(?:团|线路|位置|名额)|想.{0,10}[去报玩订]|[报参]加?.{0,5}团|多少钱|总价|一共|\b(?:how much|total|availab\w+|any (?:\w+ )?tours?|(?:want|like|planning|hoping) to (?:go|visit|join|see|book)|looking for|do you have)\b/;
const OF_A_TOUR = /团|线路|行程|\b(?:tour|trip)/;

/** Each clause with its place in the message, in the customer's own letters. */
function clausesIn({ text }: Turn): { said: string; start: number; end: number }[] {
  const plain = normalise(text);
  let end = 0;
  return clausesOf(text).map((clause) => {
    const start = plain.indexOf(clause, end);
    end = start + clause.length;
    return { said: text.slice(start, end), start, end };
  });
}

const isFact = (term: Term): boolean => Boolean(term.place?.id) || isDate(term) || term.value?.type === "party";

/** An aside is a run of clauses on a topic of the documents, with no place, day, party or wish for a room in them. */
export function takeApart(turn: Turn): { request: string; asides: string[] } {
  const terms = readTerms(turn.text, turn);
  const asides: string[] = [];
  let [request, isOpen] = ["", false];
  for (const { said, start, end } of clausesIn(turn)) {
    const facts = terms.filter((term) => start <= term.start && term.start < end && isFact(term));
    const topics = topicsBeside({ ...turn, text: said });
    const isOfParty = topics.length === 0 && topicsIn(said).length > 0;
    const isOwn =
      isOfParty ||
      facts.some((term) => term.value?.type !== "party" || !isAsking(said)) ||
      WANTS_A_ROOM.test(normalise(said));
    // 还带一只柯基，行不行 is one question.
    const goesOn: boolean =
      isOpen &&
      !isOwn &&
      topics.length === 0 &&
      isAsking(said) &&
      said.trim().length <= 12 &&
      !WANTS.test(normalise(said));
    const isAside = !isOwn && topics.length > 0;
    if (goesOn) asides.push(`${asides.pop()}${said}`);
    else if (isAside) asides.push(said);
    else request += said;
    isOpen = isAside && !isAsking(said);
  }
  return { request: request.trim(), asides: asides.map((said) => said.trim()) };
}

/** It says where, when or for whom, and asks for something to buy or about no rule. */
export function isRequest(turn: Turn): boolean {
  const plain = normalise(turn.text);
  if (SUPPOSES.test(plain) || !readTerms(turn.text, turn).some(isFact)) return false;
  return topicsBeside(turn).length === 0
    ? WANTS.test(plain) || !isAsking(plain) || topicsIn(plain).length === 0
    : WANTS_A_ROOM.test(plain);
}

/** A wish for a room that has no word for a hotel in it: 想在湖边住, 那几天有房吗. */
export function stayIn({ steps }: Reading, turn: Turn): Reading | undefined {
  const plain = normalise(turn.text);
  const isRead = steps.some(({ skill }) => !["knowledge", "explore", "itinerary", "route"].includes(skill));
  if (isRead || !WANTS_A_ROOM.test(plain) || OF_A_TOUR.test(plain) || SUPPOSES.test(plain)) return undefined;
  const terms = readTerms(turn.text, turn);
  const place = terms.find((term) => term.place?.id)?.place;
  const brief = noteFacts(
    terms.filter((term) => !term.place),
    turn.brief,
    turn,
    true,
  );
  const { date, endDate, count, children } = brief;
  if (!date || !endDate) return undefined;
  const step = stepOf("hotel", { city: place ?? brief.to, date, endDate, count, children });
  return { steps: [step], sure: false, unapplied: [], wishes: [], problems: [], brief };
}

/** The brief with the party and the days that a message states. Those that it only asks about or supposes are left out. */
export function factsTold(turn: Turn): Brief {
  const clauses = SUPPOSES.test(normalise(turn.text)) ? [] : clausesIn(turn).filter(({ said }) => !isAsking(said));
  const isOpen = turn.screen.orders.length === 0;
  const told = readTerms(turn.text, turn).filter(
    (term) =>
      (term.value?.type === "party" || (isDate(term) && isOpen)) &&
      clauses.some(({ start, end }) => start <= term.start && term.start < end),
  );
  return noteFacts(told, turn.brief, turn, true);
}
