// The rules read a message without knowing the shop. This fits their reading to what one shop sells and has written.
// See docs/search.md.
import type { ShopFront } from "@/agents/situation/shop";
import type { Reading, Turn } from "@/agents/situation/situation";
import type { Step } from "@/lib/conversation/coordinator/step";
import { saysLargeParty } from "@/lib/conversation/language/words/staff";
import { normalise } from "@/lib/platform/text/normalise";
import { MAX_COUNT } from "@/lib/travel/booking/order";
import { isAsking, topicsIn } from "@/lib/travel/knowledge/question";
import { withAnswer } from "../rules/beside";
import { inOrder } from "../rules/bind/steps";
import { askedOfStaff } from "../rules/frames/enquiry";
import { messageOf } from "../terms/terms";
import { clausesIn } from "./clauses";
import { fromDocuments } from "./documents";
import { forStaff } from "./for-staff";
import { actsOnOrders, agrees, isHold, isOfOwnGoods, isTripToPlan, overrules } from "./precedence";
import { asking, readingOf } from "./reading";
import { readAll } from "./tour-and-stay";
import { isOfGoods, withoutUnsold } from "./unsold";

/** A longer message than this is not split into clauses, and keeps the rules' reading. */
const MAX_LENGTH = 500;

export async function fitToShop(reading: Reading, turn: Turn, shop: ShopFront): Promise<Reading> {
  const has = (id: string): boolean => turn.registry.skills.some((skill) => skill.id === id);
  if (!["knowledge", "tour", "hotel"].every(has)) return reading;
  const enquiry = reading.steps.find(({ skill }) => skill === "enquiry");
  const clauses = turn.text.length > MAX_LENGTH ? [] : clausesIn(turn);
  // After an enquiry, the rules add further words to it. If those ask a question, the assistant still tries to answer
  // it.
  const isAdded = enquiry !== undefined && !askedOfStaff(messageOf(turn.text, { ...turn, hasShop: true }));
  const isOpen = clauses.some(({ asks }) => asks)
    ? isAdded || enquiry?.args.action === "offer"
    : isAdded && enquiry.args.action === "offer";
  if (enquiry && !isOpen) {
    // A customer who asks how to complain is passed to staff, and is also told what the terms say about complaints.
    const asksHow = isAsking(turn.text) && topicsIn(turn.text).includes("complaint") && (await shop.ask(turn.text));
    return asksHow ? { ...reading, steps: inOrder(reading.steps, [asking(turn.text)]) } : reading;
  }
  const orders = reading.steps.some(isHold);
  if (actsOnOrders(reading, turn)) return withQuestion(reading, turn, shop);
  const forThem = orders || enquiry ? undefined : await forStaff(clauses, reading, turn, shop);
  if (forThem) return forThem;

  if (await isTripToPlan(reading, turn, shop)) return reading;
  const isOwn = isOfOwnGoods(reading, clauses, turn, await shop.goods());
  const read = isOwn ? await readAll(clauses, turn, shop) : undefined;
  const own = read?.steps.every((step) => isInRange(step, turn)) ? read : undefined;
  if (orders && !(own && overrules(own, reading, clauses))) return withQuestion(reading, turn, shop);
  // A small company outing can join a regular tour, so the tours are shown before the staff are offered.
  const isSmall = own?.steps.some(isOfGoods) && (own.brief?.count ?? Infinity) <= MAX_COUNT;
  if (own && enquiry?.args.action === "offer" && isSmall) return { ...own, steps: inOrder(own.steps, [enquiry]) };
  if (own && (!enquiry || enquiry.args.action === "send"))
    return withoutUnsold({ ...own, sure: own.sure || agrees(own, reading) }, turn, shop);
  if (enquiry && saysLargeParty(normalise(turn.text), turn.today)) return reading;
  // A message that says nothing about the shop's products would only repeat the last search.
  const isStray = isOwn && !reading.sure && !enquiry && !reading.chat && turn.screen.cards.length > 0;
  return (
    (await fromDocuments(reading, turn, shop)) ??
    (isStray ? readingOf([], { chat: "unclear" }) : withoutUnsold(reading, turn, shop))
  );
}

/** Fits a question that came with an order to the shop too. */
async function withQuestion(reading: Reading, turn: Turn, shop: ShopFront): Promise<Reading> {
  if (!reading.parts) return reading;
  const { ordered, asked, question, after } = reading.parts;
  const answer = await fitToShop(asked, { ...turn, ...after, text: question }, shop);
  const answered = withAnswer(ordered, answer.steps.length > 0 ? answer : readingOf([[asking(question)]]));
  return { ...answered, isConsulted: answer.isConsulted };
}

/** Whether a step's arguments are valid. A stay in 0 rooms, or a party of 500, is left to the rules. */
const isInRange = ({ skill, args }: Step, { registry }: Turn): boolean =>
  Object.entries(args).every(([name, value]) => registry.skill(skill).args[name]?.schema.safeParse(value).success);
