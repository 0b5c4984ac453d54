// Gathers a turn's situation, answers the message, and works out what the thread remembers of it.

import type { Emit } from "@/lib/conversation/chat/events";
import { type TurnMetadata, textOf } from "@/lib/conversation/chat/message";
import { withNothingAsked } from "@/lib/conversation/chat/news";
import { loadHistory } from "@/lib/conversation/chat/turns";
import { itemsFrom } from "@/lib/conversation/coordinator/items";
import type { NewRequest } from "@/lib/conversation/memory/history";
import { maskContacts } from "@/lib/identity/privacy/contacts";
import { digestOf } from "@/lib/platform/cache/digest";
import { localeOf, localeOfButton } from "@/lib/platform/text/locale-of";
import { dayIn } from "@/lib/platform/time";
import type { Runtime } from "@/lib/runtime";
import { type Consent, shownOrder, takeAnswer } from "../account/consent";
import { leaveForStaff, leavingStaff } from "../account/enquiring";
import { registryOf } from "../index";
import { followRevisions } from "../itinerary/revision";
import { type Entry, planCache } from "../planner/cache/plan-cache";
import { planRequest } from "../planner/request";
import { readMessage } from "../planner/rules";
import type { Turn } from "../situation/situation";
import { stateAfter } from "../situation/task-memory";
import type { Attempt, TurnInput } from "./attempt";
import { graphFor } from "./graph";
import { planSoFar } from "./journal";
import { lookUpsFor, once } from "./look-ups";
import { requestsIn } from "./past-requests";
import { answer, isWhole } from "./stages";
import { openState, type StoredState, toStored } from "./thread-state";

interface Ending {
  outcome: Omit<TurnMetadata, "traceId">;
  task: StoredState;
  requests?: NewRequest[];
  /** The message was for staff, so the assistant has no work to show. */
  isUntraced?: boolean;
}

/** Loads the situation, and gives a function that writes the reply. Throws if a button's request cannot be read. */
export async function prepareReply(
  runtime: Runtime,
  input: TurnInput,
  attempt: Attempt,
): Promise<() => Promise<Ending>> {
  const { lease, journal, signal, span } = attempt;
  const { question } = lease.turn;
  const text = textOf(question);
  const registry = input.registry ?? (await registryOf(runtime));
  // Contact details are masked, lest an email address make a Chinese message look English.
  const words = maskContacts(text);
  const locale =
    input.request && input.locale ? localeOfButton(words, input.locale) : localeOf(words, input.locale ?? "en");
  const turn: Turn = {
    registry,
    today: dayIn(runtime.now(), input.timeZone),
    locale,
    ...(await openState(runtime, input, lease, { registry, locale })),
    preferences: lease.profile.remembers ? lease.profile.preferences : undefined,
    text,
    history: once(() => loadHistory(runtime, lease.threadId)),
    ...lookUpsFor(runtime, text, locale, lease.isShop),
    takesYes: input.actor.channel === "chat",
    withStaff: lease.withStaff,
    signal,
    span,
  };
  const request =
    question.parts.find((part) => part.type === "data-request")?.data ??
    (lease.withStaff ? leavingStaff(text) : undefined);
  const given = planSoFar(journal, turn.registry) ?? (request && planRequest(request, turn));
  return async () => {
    if (lease.withStaff) return besideStaff(runtime, input, turn, attempt, given);
    // A yes counts only from someone who could have read the question.
    const consent = given || lease.turn.isEarly ? undefined : await takeAnswer(runtime, input.actor, turn, readMessage);
    if (!consent) return answerMessage(runtime, input, turn, attempt, given);
    if (!consent.rest) return tellConsent(consent, turn, attempt);
    const { order, lines, rest: text } = consent;
    if (order) attempt.emit({ type: "order", order });
    attempt.emit({ type: "text", delta: `${lines.join("\n")}\n\n` });
    // What follows the yes or no is read as a message of its own, beside the order as it now stands.
    const orders = turn.screen.orders.flatMap((one) =>
      one.id !== order?.id ? one : order.status === "canceled" ? [] : order,
    );
    const after = { ...turn, text, screen: { ...turn.screen, orders }, memory: { ...turn.memory, order: undefined } };
    return answerMessage(runtime, input, after, attempt);
  };
}

/**
 * Answers while staff have the thread. Typed words go to staff, so they never confirm an order. The buttons of the
 * thread's cards still work.
 */
async function besideStaff(
  runtime: Runtime,
  input: TurnInput,
  turn: Turn,
  attempt: Attempt,
  given?: Entry,
): Promise<Ending> {
  const { threadId } = attempt.lease;
  if (!given) await leaveForStaff({ runtime, situation: turn, threadId }, input.actor.userId, attempt.emit);
  // Suggestions that only send words are dropped: they would reach staff, not the assistant that offered them.
  const emit: Emit = (event) =>
    attempt.emit(
      event.type === "suggestions"
        ? { ...event, suggestions: event.suggestions.filter(({ request }) => request) }
        : event,
    );
  const { outcome, task, ...rest }: Ending = given
    ? await answerMessage(runtime, input, turn, { ...attempt, emit }, given)
    : { outcome: { route: "rules", modelCalls: 0, complete: true }, task: toStored(turn), isUntraced: true };
  const isLeft = given?.steps.some(({ args }) => args.action === "resume" || args.action === "withdraw");
  return { ...rest, outcome: isLeft ? outcome : { ...outcome, withStaff: true }, task: withNothingAsked(task) };
}

function tellConsent(
  { order, lines, answers: suggestions = [], shown }: Consent,
  turn: Turn,
  { emit }: Attempt,
): Ending {
  if (order) emit({ type: "order", order });
  emit({ type: "text", delta: lines.join("\n") });
  if (suggestions.length > 0) emit({ type: "suggestions", suggestions });
  emit({ type: "brief", brief: turn.brief });
  return { outcome: { route: "rules", modelCalls: 0, complete: true }, task: { ...toStored(turn), order: shown } };
}

async function answerMessage(
  runtime: Runtime,
  input: TurnInput,
  turn: Turn,
  attempt: Attempt,
  given?: Entry,
): Promise<Ending> {
  const { channel: _, ...caller } = input.actor;
  const { memory, locale, signal } = turn;
  const graph = graphFor(runtime, turn, { ...caller, locale, timeZone: input.timeZone }, attempt);
  const cache = planCache(runtime, caller.userId, turn, input.refresh);
  const { route, cached, brief, focus, problems } = await answer(turn, graph, attempt, {
    mode: runtime.config.PLANNER,
    cache,
    given,
  });

  const [steps, results] = [graph.steps(), graph.results()];
  const followed = !signal.aborted && (await followRevisions(runtime, caller.userId, results, locale));
  if (followed) attempt.emit({ type: "text", delta: `\n${followed}` });
  const state = stateAfter(
    turn,
    { steps, results, brief, focus, problems, isGuess: route === "guess" },
    attempt.lease.turn.answerId,
  );
  attempt.emit({ type: "brief", brief: state.brief });
  const shown = itemsFrom(results, "book", "orders");
  // After a side question, "it" still means the order, but a yes no longer confirms it.
  const isAside =
    steps.length > 0 &&
    steps.every(({ skill }) => ["inspect", "exchange", "orders"].includes(skill) || turn.registry.skill(skill).quotes);
  const task: StoredState = {
    ...toStored(state),
    // A reply that was stopped may never have been seen, so it asks nothing.
    order: signal.aborted
      ? undefined
      : (shownOrder(shown) ?? (isAside && memory.order ? { reference: memory.order.reference } : undefined)),
    trail: route === "rules" ? memory.trail : digestOf([memory.trail, turn.text]),
    before: cached && toStored(turn),
  };
  const outcome = { route: cached ?? route, modelCalls: turn.models?.calls() ?? 0, complete: isWhole(graph, turn) };
  return { outcome, task, requests: requestsIn(graph, turn) };
}
