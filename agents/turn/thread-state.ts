// The part of the situation that a thread carries from turn to turn. Its cards are stored once, in its replies.
import type { Lease } from "@/lib/conversation/chat/lease";
import { recallCard, recallCards } from "@/lib/conversation/chat/recall";
import { type Card, findShown, isOffer } from "@/lib/conversation/chat/screen";
import type { Brief } from "@/lib/conversation/coordinator/brief";
import type { Runtime } from "@/lib/runtime";
import { listOrders } from "@/lib/travel/booking";
import { isUpcoming } from "@/lib/travel/booking/filter";
import { renewTerms } from "@/lib/travel/inventory/terms-in-force";
import { briefAfter } from "../situation/brief";
import { NO_MEMORY, type Situation, type TaskMemory, type ThreadState } from "../situation/situation";
import { withinReach } from "../situation/task-memory";
import type { TurnInput } from "./attempt";

const MAX_ORDERS = 8;

/**
 * What a thread stores between turns. Release 0.1 stored only the task memory, so the rest is worked out where it is
 * absent.
 */
export interface StoredState extends TaskMemory {
  brief?: Brief;
  /** The cards on the screen, each as the id of its reply and the id of its step. */
  cards?: [string, string][];
  focus?: string[];
  /** After a cache hit, the state that the message was read against, for a refresh. */
  before?: StoredState;
}

export function toStored({ brief, screen, memory }: ThreadState): StoredState {
  const cards = screen.cards.map(({ messageId, stepId }): [string, string] => [messageId, stepId]);
  return { ...memory, brief, cards, focus: screen.focus };
}

export async function openState(
  runtime: Runtime,
  { actor, focus: tapped = [], refresh }: TurnInput,
  { task, threadId, hasOrders }: Lease,
  { registry, locale }: Pick<Situation, "registry" | "locale">,
): Promise<ThreadState> {
  const last = (task as StoredState | undefined) ?? { ...NO_MEMORY, cards: [] };
  const { before: _, brief, cards: kept, focus = [], ...memory } = (refresh && last.before) || last;
  const [recalled, orders] = await Promise.all([
    recallCards(runtime.db, threadId, kept && [...new Set(kept.map(([messageId]) => messageId))]),
    hasOrders ? listOrders(runtime, actor, locale, { only: "upcoming" }) : [],
  ]);
  const isKept = (card: Card): boolean =>
    !kept || kept.some(([id, step]) => id === card.messageId && step === card.stepId);
  // A remote agent may have gone since its card was shown.
  const isKnown = ({ skill }: Card): boolean => registry.skills.some(({ id }) => id === skill);
  const cards = withinReach(recalled.filter(isKept).filter(isKnown), registry);
  for (const id of tapped) {
    const older = findShown({ cards }, id) ? undefined : await recallCard(runtime.db, { threadId }, id);
    if (older && isKnown(older)) cards.unshift(older);
  }
  // The cards get the operator's current terms, since a hold does not warn of a change in those. Prices stay as they
  // were seen, so that a hold can say that one has changed.
  await renewTerms(runtime, cards.flatMap(({ items }) => items).filter(isOffer));
  return {
    memory,
    brief: brief ?? briefAfter([...memory.earlier.toReversed(), ...memory.steps], { brief: {}, registry, locale }),
    screen: {
      cards,
      orders: orders.filter((order) => isUpcoming(order, runtime.now())).slice(0, MAX_ORDERS),
      focus: tapped.length > 0 ? tapped : focus,
    },
  };
}
