import { TaskState } from "@a2a-js/sdk";
import type { Registry } from "@/lib/conversation/coordinator/registry";
import type { Step } from "@/lib/conversation/coordinator/step";
import { openQuestion } from "@/lib/conversation/coordinator/step";
import type { Update, Work } from "@/lib/protocols/a2a/executor";
import { dataPart, textPart } from "@/lib/protocols/a2a/parts";
import type { Order } from "@/lib/travel/booking/order";
import { runTurn } from "../turn/run";
import { artifactOf } from "./artifact";
import type { Asked } from "./request";

/** One turn of the assistant, as the updates of a task. */
export async function* converse(work: Work, asked: Asked, registry: Registry): AsyncGenerator<Update> {
  const { runtime, actor, threadId, signal } = work;
  const { text, call: request, timeZone, locale } = asked;
  let steps: Step[] = [];
  let reply = "";
  const orders: Order[] = [];
  for await (const event of await runTurn(runtime, {
    actor,
    threadId,
    text,
    request,
    timeZone,
    locale,
    registry,
    signal,
  })) {
    if (event.type === "plan") steps = event.steps;
    else if (event.type === "text") reply += event.delta;
    else if (event.type === "order") orders.push(event.order);
    else if (event.type === "result") yield artifactOf(event.result, registry, locale);
  }
  const skill = steps.find((step) => registry.skill(step.skill).givesOrders)?.skill;
  if (skill && orders.length > 0) {
    const sources = [...new Set(orders.flatMap(({ items }) => items.map(({ offer }) => offer.source)))];
    yield artifactOf({ skill, sources, asOf: runtime.now().toISOString(), items: orders }, registry, locale);
  }
  yield endingOf(
    steps.filter(({ insteadOf }) => !insteadOf),
    reply,
    asked,
  );
}

function endingOf(steps: Step[], reply: string, { open }: Asked): Update {
  const said = textPart(reply);
  const asking = (data: object): Update => ({
    kind: "status",
    state: TaskState.TASK_STATE_INPUT_REQUIRED,
    parts: [said, dataPart(data)],
  });
  // Words that answer nothing leave the question open.
  if (steps.length === 0) return open ? asking(open) : { kind: "reply", parts: [said] };
  const waiting = openQuestion(steps)?.step;
  if (waiting)
    return asking({ skill: waiting.skill, args: waiting.args, missing: waiting.missing, reason: waiting.reason });
  // A booking that fails is the task's failure, even when the search before it worked.
  const isDone =
    steps.some(({ state }) => state === "completed") &&
    steps.every(({ state, after }) => state === "completed" || after.length === 0);
  return {
    kind: "status",
    state: isDone ? TaskState.TASK_STATE_COMPLETED : TaskState.TASK_STATE_FAILED,
    parts: [said],
  };
}
