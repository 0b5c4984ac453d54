import { recallItem } from "@/lib/conversation/chat/recall";
import { type Graph, startGraph } from "@/lib/conversation/coordinator/graph";
import { itemsFrom } from "@/lib/conversation/coordinator/items";
import type { Caller } from "@/lib/conversation/coordinator/task";
import { listedWhileRunning } from "@/lib/conversation/queue/running";
import type { Runtime } from "@/lib/runtime";
import { showsApart } from "@/lib/travel/catalogue/unpriced-show";
import { takingEnquiries } from "../account/enquiring";
import { mindingOrders } from "../account/holds";
import { keepingWatches } from "../account/watching";
import { keepingLimits } from "../reviewer/limits";
import { answeringScreen } from "../screen/answer";
import type { Turn } from "../situation/situation";
import { queuedOrHere } from "../specialist/queued";
import { timeAllowed } from "../specialist/specialist";
import type { Attempt } from "./attempt";
import { journaled } from "./journal";

/** An empty graph for this turn's steps, whose progress goes out as events. */
export function graphFor(runtime: Runtime, turn: Turn, caller: Caller, attempt: Attempt): Graph {
  const { emit, journal, record, lease } = attempt;
  const { registry, text, signal, span, models } = turn;
  const dispatch = listedWhileRunning(runtime, keepingLimits(queuedOrHere(runtime, registry, models), registry));
  const setting = { runtime, situation: turn, threadId: lease.threadId, steps: () => graph.steps() };
  const own = takingEnquiries(keepingWatches(mindingOrders(dispatch, turn), setting), setting);
  const graph: Graph = startGraph({
    registry,
    dispatch: answeringScreen(journaled(own, journal, registry, record), turn, runtime),
    caller,
    words: text,
    signal,
    span,
    now: runtime.now,
    timeoutMs: (step) => timeAllowed(step, registry, runtime.config),
    recall: (id) => recallItem(runtime.db, { threadId: lease.threadId }, id),
    onChange: (steps) => emit({ type: "plan", steps }),
    onResult(result) {
      const { personal, hasCard } = registry.skill(result.skill);
      if (!personal || hasCard) emit({ type: "result", result: showsApart(result) });
      for (const order of itemsFrom([result], "book", "orders")) emit({ type: "order", order });
    },
  });
  return graph;
}
