// A person's yes or no in the web chat. Code reads it before any plan is made, so no model or tool has a part in it.

import type { ReplyLines, Step } from "@/lib/conversation/coordinator/step";
import { type Answer, isFirm, readAnswer } from "@/lib/conversation/language/read-answer";
import type { Actor } from "@/lib/identity/audit/record";
import { isAppError } from "@/lib/platform/errors";
import type { Runtime } from "@/lib/runtime";
import { cancelOrder, confirmOrder, listOrders, quoteCancellation, readOrder } from "@/lib/travel/booking";
import type { LinkedOrder } from "@/lib/travel/booking/tool-result";
import type { ShownOrder, Turn } from "../situation/situation";
import { WORDING } from "../situation/wording";
import { tellOrder } from "./order-items";
import { ORDER_WORDING } from "./wording";

/** How the rules read a message. */
type Read = (text: string, situation: Turn) => { steps: Step[] };

type Order = Omit<LinkedOrder, "url">;

export interface Consent extends ReplyLines {
  order?: Order;
  /** What the next message may answer. */
  shown?: ShownOrder;
  /** Another request that followed the answer. */
  rest?: string;
}

/** What a reply that showed these orders has asked the user, so that the next message can answer it. */
export function shownOrder(orders: Order[]): ShownOrder | undefined {
  // A hold that gave way to another is no longer spoken of.
  const [order, another] = orders.filter(({ status }) => status !== "canceled" || orders.length === 1);
  if (!order || another) return undefined;
  const { reference, status, ready, cancellation, choices } = order;
  if (choices) return { reference, choosing: choices.flat() };
  if (cancellation) return { reference, asks: "cancel", fee: cancellation.fee, lines: cancellation.lines };
  return status === "held"
    ? { reference, asks: "confirm", isReady: ready, isChange: order.replaces && true }
    : { reference };
}

/**
 * Acts on the user's yes or no. Gives undefined unless the last reply asked about an order and this message answers it.
 */
export async function takeAnswer(runtime: Runtime, actor: Actor, turn: Turn, read: Read): Promise<Consent | undefined> {
  const { order: shown } = turn.memory;
  const [said, rest] = (shown?.asks && splitAnswer(turn, shown, read)) || [turn.text];
  const answer = turn.takesYes && shown && readAnswer(said, shown.asks ?? "confirm", shown.isChange);
  // After a question in between, only "leave it" is still an answer.
  if (!shown || !answer || (!shown.asks && answer !== "leave")) return undefined;
  turn.span.note({ order: shown.reference, answer });
  try {
    const consent = await act(answer, shown, runtime, actor, turn);
    return consent && { ...consent, rest };
  } catch (error) {
    if (!isAppError(error)) throw error;
    return { lines: [WORDING.refused(error.say(turn.locale))[turn.locale]] };
  }
}

const ANOTHER_REQUEST = /^(.{1,30}?)[,.!，。！] *((?:and |also |then |再|另外|然后|顺便|还有).+)$/is;
const CONDITION = /\b(?:but|if|unless|instead|only|wait|first)\b|但|不过|如果|要是|先|等|[改换加减]/i;

/**
 * "Yes, do it. And find me a hotel" is an answer and a request, if the request is a search for another kind of thing.
 * Anything that could be a condition of the yes makes the whole message no answer.
 */
function splitAnswer(turn: Turn, { reference, asks }: ShownOrder, read: Read): [string, string] | undefined {
  const [, said, rest] = ANOTHER_REQUEST.exec(turn.text.trim()) ?? [];
  if (!said || !rest || CONDITION.test(rest) || !isFirm(said) || !readAnswer(said, asks ?? "confirm")) return undefined;
  const kinds = turn.screen.orders.find((order) => order.reference === reference)?.items.map(({ offer }) => offer.kind);
  const isApart = ({ skill }: Step): boolean =>
    !turn.registry.skill(skill).personal && (asks === "cancel" || !kinds?.some((kind) => kind === skill));
  const { steps } = read(rest, turn);
  return steps.length > 0 && steps.every(isApart) ? [said, rest] : undefined;
}

async function act(
  answer: Answer,
  shown: ShownOrder,
  runtime: Runtime,
  actor: Actor,
  { locale }: Turn,
): Promise<Consent | undefined> {
  const { reference, fee, lines } = shown;
  const show = (order: Order): Consent => ({
    ...tellOrder(order, { locale, takesYes: true, shown: [] }),
    order,
    shown: shownOrder([order]),
  });
  if (answer === "leave") return { lines: [ORDER_WORDING.leftAsItIs[locale]], shown: { reference } };

  const order = await readOrder(runtime, actor, reference, locale);
  const isAsAsked = (shown.asks === "confirm" ? ["held"] : ["confirmed", "requested"]).includes(order.status);
  // A hold that has been confirmed on its card is past releasing, so "cancel it" is a new request.
  if (!isAsAsked) return answer === "cancel" && order.status === "confirmed" ? undefined : show(order);
  const terms = { lines, acceptedFee: fee, onlyIfHeld: shown.asks === "confirm" };
  if (answer === "cancel") return show(await cancelOrder(runtime, actor, order.id, terms, locale));
  if (shown.asks === "cancel")
    return show({ ...order, cancellation: await quoteCancellation(runtime, actor, order.id, { lines }) });
  if (answer === "again" || !shown.isReady) return show(order);

  const holds = (await listOrders(runtime, actor, locale, { only: "upcoming" })).filter(
    ({ status }) => status === "held",
  );
  if (holds.length > 1) return { order, lines: [ORDER_WORDING.severalHolds[locale]], shown: { reference } };
  return show(await confirmOrder(runtime, actor, order.id, {}, locale));
}
