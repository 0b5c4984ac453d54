// The turns that this process runs. One timer renews their leases, records their progress and checks for a Stop.
import { AppError } from "@/lib/platform/errors";
import type { BaseRuntime } from "@/lib/platform/runtime";
import { askToStop, type Lease, type Progress, renewLeases, saveProgress } from "./lease";

const MAX_TURNS = 1000;
export const MAX_TURNS_A_USER = 5;
/** A simple look-up ends within one tick, so its only writes are taking the lease and saving the turn. */
const TICK_MS = 500;
/** A reply's text comes a sentence at a time, so it is recorded only once in this many ticks. */
const TICKS_FOR_WORDS = 4;
/** With very many turns, text is recorded less often to keep to this, so that new turns still get the database. */
const WORD_WRITES_A_TICK = 25;

export interface RunningTurn {
  lease: Lease;
  stop: AbortController;
  progress(): Progress;
  /** What has changed since the turn's progress was last recorded: only its text, or its steps too. */
  news?: "words" | "work";
  ended: Promise<void>;
}

export interface RunningTurns {
  running: Set<RunningTurn>;
  /** Turns that run or wait, by user. */
  counts: Map<string, number>;
  /** The last claim that waits for each thread. */
  queues: Map<string, Promise<unknown>>;
  isTicking?: boolean;
}

export interface ChatRuntime extends BaseRuntime {
  turns: RunningTurns;
}

export const noTurns = (): RunningTurns => ({ running: new Set(), counts: new Map(), queues: new Map() });

/** Counts a turn against the limits, and gives the function to call when it ends. */
export function admitTurn({ turns, config }: ChatRuntime, userId: string, isPerson: boolean): () => void {
  const { running, counts } = turns;
  const own = counts.get(userId) ?? 0;
  if (running.size >= MAX_TURNS) {
    throw new AppError(
      "unavailable",
      { zh: "服务器正忙，请稍后再试。", en: "The server is busy. Try again shortly." },
      { retryAfter: 5 },
    );
  }
  if (isPerson && config.RATE_LIMIT_PER_MINUTE > 0 && own >= MAX_TURNS_A_USER) {
    const words = {
      zh: `同时最多回答${MAX_TURNS_A_USER}条消息。`,
      en: `At most ${MAX_TURNS_A_USER} messages are answered at once.`,
    };
    throw new AppError("too_many", words, { retryAfter: 5 });
  }
  counts.set(userId, own + 1);
  return () => {
    const left = (counts.get(userId) ?? 1) - 1;
    if (left > 0) counts.set(userId, left);
    else counts.delete(userId);
  };
}

export function watchTurn(runtime: ChatRuntime, turn: RunningTurn): void {
  const { turns } = runtime;
  turns.running.add(turn);
  void turn.ended.then(() => turns.running.delete(turn));
  if (turns.isTicking) return;
  turns.isTicking = true;
  tickLater(runtime, 1, new Set([turn]));
}

/** `known` are the turns that were running a tick ago. */
function tickLater(runtime: ChatRuntime, count: number, known: Set<RunningTurn>): void {
  const { turns, log } = runtime;
  setTimeout(async () => {
    const slow = [...turns.running].filter((turn) => known.has(turn));
    if (slow.length > 0)
      await tick(runtime, slow, count).catch((err) => log.warn({ err }, "running turns were not recorded"));
    turns.isTicking = turns.running.size > 0;
    if (turns.isTicking) tickLater(runtime, count + 1, new Set(turns.running));
  }, TICK_MS).unref();
}

async function tick(runtime: ChatRuntime, slow: RunningTurn[], count: number): Promise<void> {
  const standing = await renewLeases(
    runtime,
    slow.map(({ lease }) => lease),
  );
  for (const turn of slow) if (!standing.has(turn.lease.id)) turn.stop.abort();
  const period = Math.max(TICKS_FOR_WORDS, Math.ceil(slow.length / WORD_WRITES_A_TICK));
  const due = slow.filter(({ news }, at) => news === "work" || (news && (count + at) % period === 0));
  // A turn may have ended meanwhile, and with it a command that has now closed the database.
  await Promise.all(due.filter((turn) => runtime.turns.running.has(turn)).map((turn) => record(runtime, turn)));
}

/** Stores a turn's progress. With `isGivenUp`, the turn counts as interrupted from now. */
export function record(runtime: ChatRuntime, turn: RunningTurn, isGivenUp = false): Promise<void> {
  turn.news = undefined;
  return saveProgress(runtime, turn.lease, turn.progress(), isGivenUp);
}

/** Stops the thread's turn: at once if it runs here, and else within a tick. */
export async function stopTurn(runtime: ChatRuntime, userId: string, threadId: string): Promise<void> {
  const lease = await askToStop(runtime, userId, threadId);
  for (const turn of runtime.turns.running) if (turn.lease.id === lease) turn.stop.abort();
}

export async function turnsEnded({ turns }: ChatRuntime): Promise<void> {
  await Promise.all([...turns.running].map(({ ended }) => ended));
}

/** For a server that must go now: its turns can be continued at once, without waiting for their leases to run out. */
export async function giveUpTurns(runtime: ChatRuntime): Promise<void> {
  const turns = [...runtime.turns.running];
  runtime.turns.running.clear();
  await Promise.allSettled(turns.map((turn) => record(runtime, turn, true)));
}
