import { describe, expect, it, vi } from "vitest";
import { startTrace } from "@/lib/platform/trace/tracer";
import { day, number, optional } from "./args";
import { checkPlan } from "./check";
import { startGraph } from "./graph";
import { createRegistry } from "./registry";

const tides = {
  id: "tides",
  args: { count: optional(number("person")) },
  tools: [],
  picks: { lowest: { choose: (items) => items.toSorted((a, b) => a.height - b.height)[0] } },
  carry: ({ date }) => ({ date }),
};
const ferry = { id: "ferry", args: { date: day() }, tools: [] };
const berth = { id: "berth", args: {}, tools: [], personal: true };
const registry = createRegistry([{ id: "sea", skills: [tides, ferry, berth] }]);

const step = (id, more = {}) => ({ id, skill: "tides", args: {}, missing: [], after: [], state: "submitted", ...more });
const crossing = step("b", { skill: "ferry", after: ["a"], picks: { date: { step: "a", pick: "lowest" } } });
const found = (...items) => ({ state: "completed", results: [{ skill: "tides", sources: [], asOf: "", items }] });

/** A graph whose tasks end when the test says. */
function start(steps, timeoutMs = 60_000) {
  const stop = new AbortController();
  const tasks = {};
  const graph = startGraph({
    registry,
    dispatch: (task, signal) => new Promise((end) => Object.assign(tasks, { [task.id.at(-1)]: { task, signal, end } })),
    caller: { userId: "u", locale: "en", timeZone: "UTC" },
    words: "a calm crossing",
    signal: stop.signal,
    span: startTrace("test", new Date()).root,
    now: () => new Date(),
    timeoutMs: () => timeoutMs,
    onChange: () => {},
    onResult: () => {},
  });
  graph.add(steps);
  const started = (...ids) => vi.waitFor(() => expect(Object.keys(tasks)).toEqual(ids));
  const states = async () => graph.settled().then(() => graph.steps().map(({ state }) => state));
  return { graph, tasks, stop, started, states };
}

describe("checking a plan", () => {
  it.each([
    [[step("a", { skill: "rocket" })], 'unknown skill "rocket"; use one of tides, ferry'],
    [[step("a", { args: { colour: "red" } })], 'tides has no argument "colour"'],
    [[step("a", { skill: "ferry", args: { date: "2027-02-30" } })], "ferry.date: must be a real date"],
    [[step("a"), step("a")], "the same id"],
    [[step("a", { after: ["z"] })], "not in the plan"],
    [[step("a", { after: ["b"] }), step("b", { after: ["a"] })], "wait for each other: a, b"],
    [[step("a"), { ...crossing, after: [] }], "without waiting"],
    [[step("a"), { ...crossing, picks: { date: { step: "a", pick: "best" } } }], 'no pick "best"'],
    [[..."abcdefghi"].map((id) => step(id)), "at most 8 steps"],
  ])("refuses fault %#, naming it", (steps, message) => {
    expect(() => checkPlan(steps, registry)).toThrow(message);
  });
});

describe("running a plan", () => {
  it("does not write when one of the inputs has failed", async () => {
    const { tasks, started, states } = start([step("a"), step("b"), step("c", { skill: "berth", after: ["a", "b"] })]);
    await started("a", "b");
    tasks.a.end(found({ height: 1 }));
    tasks.b.end({ state: "failed", reason: "no gauge" });
    expect(await states()).toEqual(["completed", "failed", "failed"]);
  });

  it("starts a step when its own inputs are done, with the pick, the results and the user's words", async () => {
    const { tasks, started } = start([crossing, step("a"), step("c")]);
    await started("a", "c");
    tasks.a.end(found({ date: "2027-01-09", height: 3 }, { date: "2027-01-10", height: 1 }));
    await started("a", "c", "b");
    expect(tasks.b.task).toMatchObject({
      agent: "sea",
      args: { date: "2027-01-10" },
      words: "a calm crossing",
      upstream: [{ stepId: "a" }],
    });
  });

  it("leaves the others standing when one fails, and asks for what its pick would have given", async () => {
    const { graph, tasks, started, states } = start([step("a"), crossing, step("c")]);
    await started("a", "c");
    tasks.a.end({ state: "failed", reason: "fog" });
    tasks.c.end(found());
    expect(await states()).toEqual(["failed", "input-required", "completed"]);
    expect(graph.steps()[1].missing).toEqual(["date"]);
  });

  it("runs nothing behind a step that waits for the user", async () => {
    const { tasks, states } = start([step("a", { missing: ["count"] }), crossing]);
    expect([await states(), tasks]).toEqual([["input-required", "input-required"], {}]);
  });

  it("fails a step at its deadline, and aborts it", async () => {
    const { graph, tasks, states } = start([step("a")], 5);
    expect([await states(), graph.steps()[0].reason, tasks.a.signal.aborted]).toEqual([
      ["failed"],
      "it took too long",
      true,
    ]);
  });

  it("cancels what runs and what waits at Stop", async () => {
    const { tasks, stop, started, states } = start([step("a"), crossing]);
    await started("a");
    stop.abort();
    expect([await states(), tasks.a.signal.aborted, tasks.b]).toEqual([["canceled", "canceled"], true, undefined]);
  });
});
