import assert from "node:assert/strict";
import { randomUUID } from "node:crypto";
import { setTimeout } from "node:timers/promises";
import { runTurn } from "@/agents/turn/run";
import { finishedMessage } from "@/lib/conversation/chat/transcript";
import { userOrGuest } from "@/lib/identity/auth/session";
import { addDays, DEFAULT_ZONE, dayIn } from "@/lib/platform/time";
import type { Runtime } from "@/lib/runtime";
import { dice } from "@/test/dice";
import { printTable } from "../table";
import { SPREAD, spreadOf } from "./spread";

/** Every pair of these has a direct journey. */
const CITIES = "北京 上海 杭州 成都 西安 广州 深圳 重庆 武汉".split(" ");
const WARM_UP = 5;
const LOOK_UP_EVERY_MS = 100;

function routeAndDay(seed: string): { from: string; to: string; date: string } {
  const { one, int } = dice(seed);
  const from = one(CITIES);
  const date = addDays(dayIn(new Date(), DEFAULT_ZONE), int(1, 60));
  return { from, to: one(CITIES.filter((city) => city !== from)), date };
}

function tripRequest(seed: string): string {
  const { from, to, date } = routeAndDay(seed);
  const { one, int } = dice(`${seed} party`);
  const people = int(1, 4);
  return `${date}从${from}去${to}玩五天，${people}个人${one(["", `，预算${people * 5000}元`])}，帮我安排行程`;
}

function lookUp(seed: string): string {
  const { to, date } = routeAndDay(seed);
  return `${date}${to}的酒店`;
}

/** A whole turn in a new thread, timed from when it was `due`: a blocked process also starts it late. */
async function timeTurn(runtime: Runtime, userId: string, text: string, due = performance.now()): Promise<number> {
  const actor = { userId, channel: "chat" } as const;
  const input = { actor, threadId: randomUUID(), text, timeZone: DEFAULT_ZONE, signal: new AbortController().signal };
  const events = [];
  for await (const event of await runTurn(runtime, input)) events.push(event);
  const ms = performance.now() - due;
  const hasItems = finishedMessage(events).parts.some(
    (part) => part.type === "data-result" && part.data.items.length > 0,
  );
  assert.ok(hasItems, `nothing was found for ${text}`);
  return ms;
}

export async function measureTurns(runtime: Runtime, count: number): Promise<void> {
  const guest = async (): Promise<string> => (await userOrGuest(runtime, new Headers())).userId;
  const [planner, other] = [await guest(), await guest()];

  async function planTrips(name: string, many: number): Promise<number[]> {
    const times: number[] = [];
    while (times.length < many) times.push(await timeTurn(runtime, planner, tripRequest(`${name} ${times.length}`)));
    return times;
  }

  async function lookUpWhile(name: string, goesOn: (done: number) => boolean): Promise<number[]> {
    const times: number[] = [];
    while (goesOn(times.length)) {
      const due = performance.now() + LOOK_UP_EVERY_MS;
      await setTimeout(LOOK_UP_EVERY_MS);
      times.push(await timeTurn(runtime, other, lookUp(`${name} ${times.length}`), due));
    }
    return times;
  }

  await planTrips("warm", WARM_UP);
  await lookUpWhile("warm", (done) => done < WARM_UP);
  const trips = await planTrips("alone", count);
  const idle = await lookUpWhile("idle", (done) => done < count);
  let isPlanning = true;
  const [busy] = await Promise.all([
    lookUpWhile("busy", () => isPlanning),
    planTrips("beside", Math.ceil(count / 2)).finally(() => {
      isPlanning = false;
    }),
  ]);
  printTable(
    ["A whole turn", ...SPREAD],
    [
      ["A five-day trip", ...spreadOf(trips)],
      ["A hotel search, alone", ...spreadOf(idle)],
      ["A hotel search, while trips are planned without a break", ...spreadOf(busy)],
    ],
  );
}
