// The work of a `watch` step. It needs the turn's thread and screen, so it is never sent to a worker.
import { isDeepStrictEqual } from "node:util";
import { missingArgs } from "@/lib/conversation/coordinator/check";
import type { ReplyLines, Step } from "@/lib/conversation/coordinator/step";
import type { Dispatch, Outcome } from "@/lib/conversation/coordinator/task";
import { ownerOf } from "@/lib/conversation/coordinator/tool";
import { reachOf, readWatches, stopWatches, toWatch, type WatchRow } from "@/lib/conversation/watches/store";
import { isWatchable } from "@/lib/conversation/watches/watch";
import { waitsFor } from "@/lib/conversation/watches/wording";
import { isAppError } from "@/lib/platform/errors";
import { joinSentences } from "@/lib/platform/locale";
import { formatMoney, type Money } from "@/lib/platform/money";
import { escapeMarkdown } from "@/lib/platform/text/markdown";
import { formatDay } from "@/lib/platform/time";
import type { Place } from "@/lib/travel/places/place";
import { resolveArgs } from "../planner/resolve-args";
import type { Search } from "../situation/alternatives";
import { isSameCity } from "../situation/slots";
import { isRoundTrip, openSearches, watchableIn, watchTap } from "../situation/watchable";
import { watch } from "./watch";
import { type Asked, type Started, start, type Watching } from "./watch-start";
import { type Target, targetsAt } from "./watch-wish";
import { WATCH_WORDING } from "./watch-wording";

const MAX_TAPS = 4;

/** What to say, and the watches to show. */
interface Done extends ReplyLines {
  rows: WatchRow[];
}

type Setting = Pick<Watching, "runtime" | "situation" | "threadId"> & { steps(): Step[] };

export function keepingWatches(dispatch: Dispatch, setting: Setting): Dispatch {
  return async (task, signal, span) => {
    if (task.skill !== watch.id) return dispatch(task, signal, span);
    const { userId, address, mayHold, locale } = task.caller;
    const watching: Watching & Setting = { ...setting, actor: { userId, address, mayHold, channel: "tool" }, signal };
    const ran = task.upstream.flatMap(({ stepId, items }) => {
      const step = setting.steps().find(({ id }) => id === stepId);
      return step ? watchableIn(step, items, setting.situation) : [];
    });
    try {
      if (task.args.action !== "ask") ownerOf({ ...watching, locale });
      const done = await carryOut(task.args as Asked, task.upstream.length > 0 ? ran : undefined, watching);
      if ("state" in done) return done;
      const { rows, ...told } = done;
      const found = { sources: [], asOf: setting.runtime.now().toISOString() };
      const items = rows.map((row) => toWatch(row, locale));
      // The words go out as an `inspect` result, since like an answer about the screen they may single out an offer.
      return {
        state: "completed",
        results: [
          { ...found, skill: watch.id, items },
          { ...found, skill: "inspect", items: [told] },
        ],
      };
    } catch (error) {
      if (!isAppError(error)) throw error;
      return { state: "failed", reason: error.say(locale) };
    }
  };
}

async function carryOut(
  asked: Asked,
  ran: Search[] | undefined,
  watching: Watching & Setting,
): Promise<Done | Outcome> {
  const { runtime, situation, actor } = watching;
  const { action = "start", until } = asked;
  if (action !== "start" && action !== "ask") {
    const waiting = (await readWatches(runtime, actor.userId)).filter(({ toldAt }) => !toldAt);
    if (waiting.length === 0)
      return {
        rows: [],
        lines: [
          action.startsWith("stop") ? WATCH_WORDING.noneToStop[situation.locale] : WATCH_WORDING.none[situation.locale],
        ],
      };
    if (action !== "list") return stopOrChange(waiting, asked, watching);
    const { lines } = listed(WATCH_WORDING.listed(waiting.length)[situation.locale], waiting, watching);
    return {
      rows: waiting,
      lines: [...lines, "", WATCH_WORDING.reach[(await reachOf(runtime, actor.userId)).by][situation.locale]],
    };
  }

  const targets = targetsOf(asked, ran, watching);
  const isWhole = ({ skill, args }: Search): boolean =>
    missingArgs(situation.registry.skill(skill), { args }).length === 0;
  if (until === "sale") {
    const isUndated = targets.some(({ skill, args }) => skill === "train" && !args.date);
    return isUndated ? { state: "input-required", missing: ["date"] } : startAll(targets, asked, watching);
  }
  const whole = targets.filter(isWhole);
  if (action === "ask" && until !== "price") return { rows: [], lines: [WATCH_WORDING.only[situation.locale]] };
  if (action === "ask")
    return {
      rows: [],
      lines: [WATCH_WORDING.cannotSay[situation.locale]],
      answers: whole.length > 0 ? [watchTap("price", whole, situation)] : [],
    };
  if (whole.length === 0) return { state: "input-required", missing: ["searches"] };
  if (asked.below && !asked.eachWay && isRoundTrip(whole)) return offerEachWay(whole, asked.below, watching);
  const done = await startAll(whole, asked, watching);
  const open = ran ? watching.steps() : situation.memory.steps;
  const isOfCalendar = done.rows.length > 0 && !asked.searches && open.some(({ skill }) => skill === "fares");
  const replaced = asked.replaces ? await stopReplaced(done.rows, watching) : [];
  const notes = [
    isOfCalendar && WATCH_WORDING.oneDay[situation.locale],
    replaced.length > 0 && WATCH_WORDING.replaced[situation.locale],
  ];
  return { ...done, lines: [...done.lines, ...notes.filter((note) => note !== false)] };
}

/** Offers to watch each way by itself. A limit on a round trip is on its total, which no one search gives. */
function offerEachWay(ways: Search[], below: Money, { situation }: Watching): Done {
  const { locale } = situation;
  const half = { ...below, amount: Math.floor(below.amount / 2) };
  const searches = ways.map(({ skill, args }) => ({ skill, args }));
  const request = { skill: watch.id, args: { until: "price", below: half, eachWay: "yes", searches } };
  return {
    rows: [],
    lines: [WATCH_WORDING.noTotal[locale]],
    answers: [
      watchTap("price", searches, situation),
      { text: WATCH_WORDING.eachWay(formatMoney(half, locale))[locale], request },
    ],
  };
}

/** Stops the watch that the last reply set, if a new one for the same places and day corrects it. */
async function stopReplaced(rows: WatchRow[], { runtime, actor, situation }: Watching): Promise<WatchRow[]> {
  const subjectOf = ({ until, wish: { query } }: WatchRow): string =>
    [until, query.kind, query.from, query.to, query.city, query.date, query.code].join();
  const old = (await readWatches(runtime, actor.userId)).filter(
    (one) => situation.memory.watched?.ids.includes(one.id) && rows.map(subjectOf).includes(subjectOf(one)),
  );
  return stopWatches(
    runtime,
    actor,
    old.map(({ id }) => id),
  );
}

/** What to watch: the rows that are named, the searches that are given or have just run, or else the open searches. */
function targetsOf(asked: Asked, ran: Search[] | undefined, { situation }: Watching): Target[] {
  const { items, searches, until, kind, date } = asked;
  if (items) return targetsAt(items, situation);
  // A request may hold anything, so its searches are read as any other's are.
  const given = searches?.map(({ skill, args }) => ({
    skill,
    args: resolveArgs(situation.registry.offered(skill), args, situation).args,
  }));
  const all = given ?? ran ?? openSearches(situation, kind ?? (until === "sale" && date ? "train" : undefined));
  const fitting = all.filter(({ skill }) => isWatchable(skill));
  if (until !== "sale") return fitting;
  const trains = fitting.filter(({ skill }) => skill === "train");
  const [first = { skill: "train", args: {} }, ...rest] = trains.length > 0 ? trains : fitting;
  return date ? [{ ...first, args: { ...first.args, date } }] : [first, ...rest];
}

async function startAll(targets: Target[], asked: Asked, watching: Watching): Promise<Done> {
  const { runtime, situation, actor } = watching;
  const { locale, today } = situation;
  const all: Started[] = [];
  for (const target of targets) {
    const started = await start(target, asked, watching).catch((error: unknown): Started => {
      // Once a watch has been set, a later refusal must not hide that from the reply.
      if (!isAppError(error) || !all.some(({ row }) => row)) throw error;
      return { lines: [WATCH_WORDING.refused(error.say(locale))[locale]] };
    });
    all.push(started);
  }
  const rows = all.flatMap(({ row }) => row ?? []);
  const [lastDay] = rows.flatMap((row) => (row.until === "sale" ? [] : row.lastDay)).sort((a, b) => b.localeCompare(a));
  const sample = rows.find(({ isSample }) => isSample);
  const terms = [
    rows.length > 0 && WATCH_WORDING.reach[(await reachOf(runtime, actor.userId)).by][locale],
    lastDay && WATCH_WORDING.ends(formatDay(lastDay, locale, today))[locale],
  ];
  const lines = [
    ...all.map((one) => joinSentences(one.lines, locale)),
    joinSentences(terms, locale),
    sample && (sample.until === "price" ? WATCH_WORDING.sample[locale] : WATCH_WORDING.sampleSeats[locale]),
  ];
  const focus = all.flatMap((one) => one.focus ?? []);
  return {
    rows,
    lines: lines.flatMap((line) => (line ? escapeMarkdown(line) : [])),
    answers: all.find(({ answers }) => answers)?.answers,
    ...(focus.length === 1 && { focus }),
  };
}

function listed(heading: string, rows: WatchRow[], { situation: { locale } }: Watching): Done {
  const entryOf = ({ wish }: WatchRow): string =>
    WATCH_WORDING.entry(wish.title[locale], waitsFor(wish, locale))[locale];
  return { rows, lines: [heading, ...rows.map((row, at) => `${at + 1}. ${escapeMarkdown(entryOf(row))}`)] };
}

/**
 * Stops or changes a watch. If the user names none, they mean the only one, or this thread's only one, or those that
 * the last reply set.
 */
async function stopOrChange(waiting: WatchRow[], asked: Asked, watching: Watching): Promise<Done | Outcome> {
  const { runtime, situation, actor, threadId } = watching;
  const { locale, memory } = situation;
  const { action, watchId, number, kind, city, date, until } = asked;
  const isChange = action === "change";
  const isMove = isChange && !asked.below && date !== undefined;
  if (isChange && !isMove && !asked.below) return { state: "input-required", missing: ["below"] };
  const shown = memory.watched?.ids ?? [];
  const fitting = waiting.filter(
    ({ id, wish: { args, query, was, until: its } }) =>
      (!watchId || id === watchId) &&
      (!number || id === (shown.length > 1 ? shown[number - 1] : waiting[number - 1]?.id)) &&
      (isChange || !asked.below || isDeepStrictEqual(asked.below, was ?? query.maxPrice)) &&
      (!kind || kind === query.kind) &&
      (isChange ? its === "price" : !until || until === its) &&
      (isMove ? Boolean(args.from) : !date || date === query.date) &&
      (!city || [args.from, args.to, args.city].some((end) => isSameCity(end as Place | undefined, city))),
  );
  const isJustSet = (memory.watched?.args.action ?? "start") === "start";
  const justSet = fitting.filter(({ id }) => isJustSet && shown.includes(id));
  const here = fitting.filter((row) => shown.length === 0 && row.threadId === threadId);
  const meant = action === "stop_all" ? fitting : ([fitting, here].find((rows) => rows.length === 1) ?? justSet);
  const [moved, another] = isMove ? meant : [];
  if (moved && !another) {
    const { args, was, query } = moved.wish;
    const target = { skill: moved.kind, args: { ...args, date, maxPrice: undefined } };
    const done = await startAll(
      [target],
      { ...asked, until: "price", below: was ? undefined : query.maxPrice },
      watching,
    );
    if (done.rows.length === 0) return done;
    await stopWatches(runtime, actor, [moved.id]);
    return { ...done, lines: [...done.lines, WATCH_WORDING.replaced[locale]] };
  }
  if (isChange && !isMove && meant.length > 0) {
    const targets = meant.map(({ kind: skill, wish }) => ({ skill, args: wish.args, wish }));
    return startAll(targets, { ...asked, until: "price" }, watching);
  }
  if (!isChange && meant.length > 0) {
    await stopWatches(
      runtime,
      actor,
      meant.map(({ id }) => id),
    );
    const stopped = escapeMarkdown(WATCH_WORDING.stopped(meant.map(({ wish }) => wish.title[locale]))[locale]);
    const left = waiting.filter((row) => !meant.includes(row));
    return {
      rows: [],
      lines: [
        stopped,
        ...(left.length > 0 ? listed(WATCH_WORDING.listed(left.length)[locale], left, watching).lines : []),
      ],
    };
  }
  const taps = (fitting.length > 0 ? fitting : waiting).slice(0, MAX_TAPS).map(({ id, wish }) => ({
    text: isChange ? wish.title[locale] : WATCH_WORDING.stop(wish.title[locale])[locale],
    request: {
      skill: watch.id,
      args: { action: isChange ? action : "stop", ...(isChange && { below: asked.below, date }), watchId: id },
    },
  }));
  return {
    ...listed(
      fitting.length > 0 ? WATCH_WORDING.which[isChange ? "change" : "stop"][locale] : WATCH_WORDING.noSuch[locale],
      waiting,
      watching,
    ),
    answers: isChange
      ? taps
      : [...taps, { text: WATCH_WORDING.stopAll[locale], request: { skill: watch.id, args: { action: "stop_all" } } }],
  };
}
