// The desk's trial question: a traveller's first message, answered in the same way and kept nowhere.

import type { TurnEvent } from "@/lib/conversation/chat/events";
import { startGraph } from "@/lib/conversation/coordinator/graph";
import { itemsFrom } from "@/lib/conversation/coordinator/items";
import type { Dispatch } from "@/lib/conversation/coordinator/task";
import { redactDocuments } from "@/lib/identity/privacy/redact";
import type { Locale } from "@/lib/platform/locale";
import { localeOf } from "@/lib/platform/text/locale-of";
import { DEFAULT_ZONE, dayIn } from "@/lib/platform/time";
import { newTraceId, startTrace } from "@/lib/platform/trace/tracer";
import type { Runtime } from "@/lib/runtime";
import { isShop } from "@/lib/travel/goods";
import type { GapReason, Trial } from "@/lib/travel/knowledge/api";
import { registryOf } from "../index";
import { keepingLimits } from "../reviewer/limits";
import { answeringScreen } from "../screen/answer";
import { NOTHING_YET, type Turn } from "../situation/situation";
import { queuedOrHere } from "../specialist/queued";
import { timeAllowed } from "../specialist/specialist";
import { lookUpsFor } from "./look-ups";
import { answer } from "./stages";

const NOT_IN_A_TRIAL = {
  zh: "试问不会下单、留言或保存任何内容，旅客这样说时才会",
  en: "a trial holds, sends and saves nothing, though a traveller's message would",
};

export async function tryMessage(
  runtime: Runtime,
  userId: string,
  message: string,
  pageLocale: Locale,
  signal: AbortSignal,
): Promise<Trial> {
  const text = redactDocuments(message);
  const locale = localeOf(text, pageLocale);
  const registry = await registryOf(runtime);
  const trace = startTrace("turn", runtime.now(), newTraceId());
  const turn: Turn = {
    ...NOTHING_YET,
    ...lookUpsFor(runtime, text, locale, await isShop(runtime.db)),
    registry,
    today: dayIn(runtime.now(), DEFAULT_ZONE),
    locale,
    text,
    history: async () => [],
    takesYes: true,
    signal,
    span: trace.root,
  };
  const searching = keepingLimits(queuedOrHere(runtime, registry, turn.models), registry);
  const readOnly: Dispatch = async (task, ...rest) =>
    registry.skill(task.skill).personal
      ? { state: "failed", reason: NOT_IN_A_TRIAL[locale] }
      : searching(task, ...rest);
  const graph = startGraph({
    registry,
    dispatch: answeringScreen(readOnly, turn, runtime),
    caller: { userId, locale, timeZone: DEFAULT_ZONE, mayHold: false },
    words: text,
    signal,
    span: trace.root,
    now: runtime.now,
    timeoutMs: (step) => timeAllowed(step, registry, runtime.config),
    onChange() {},
    onResult() {},
  });
  const events: TurnEvent[] = [];
  const attempt = { emit: (event: TurnEvent) => void events.push(event), journal: { steps: [], done: {} } };
  await answer(turn, graph, attempt, { mode: runtime.config.PLANNER });
  return {
    reply: events.map((event) => (event.type === "text" ? event.delta : "")).join(""),
    taps: events.flatMap((event) => (event.type === "suggestions" ? event.suggestions.map((one) => one.text) : [])),
    items: itemsFrom(graph.results(), "knowledge"),
    sources: [...new Set(graph.results().flatMap(({ sources }) => sources))],
    gap: trace.finish().spans[0]?.attributes.gap as GapReason | undefined,
  };
}
