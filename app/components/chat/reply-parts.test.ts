import { expect, it } from "vitest";
import { briefOf, partsOf } from "./reply-parts";

const plan = (...states) => ({
  type: "data-plan",
  data: { steps: states.map((state, index) => ({ id: `s${index + 1}`, state })) },
});
const result = (stepId, items) => ({ type: "data-result", data: { stepId, items } });

it("shows unfinished steps as canceled once the reply has ended", () => {
  const message = { parts: [plan("completed", "working", "submitted", "input-required")] };
  const states = (running) => partsOf(message, running).steps.map(({ state }) => state);
  expect(states(true)).toEqual(["completed", "working", "submitted", "input-required"]);
  expect(states(false)).toEqual(["completed", "canceled", "canceled", "input-required"]);
});

it("orders cards as the plan does, and draws none for an empty result", () => {
  const parts = [plan("completed", "completed", "completed"), result("s3", [1]), result("s2", []), result("s1", [1])];
  expect(partsOf({ parts }, false).results.map(({ stepId }) => stepId)).toEqual(["s1", "s3"]);
});

it("shows only the words of an answer about the screen", () => {
  const parts = [
    { type: "data-plan", data: { steps: [{ id: "s1", skill: "inspect", state: "completed" }] } },
    { type: "data-result", data: { stepId: "s1", skill: "inspect", items: [{ id: "a1" }] } },
    { type: "text", text: "It takes 5 hours." },
  ];
  expect(partsOf({ parts }, false)).toMatchObject({ steps: [], results: [], text: "It takes 5 hours." });
});

it("finds the latest brief, and none once it is empty or in a thread that never had one", () => {
  const [old, days, empty] = [[], [{ days: 3 }], [{}]].map((briefs) => ({
    parts: briefs.map((data) => ({ type: "data-brief", data })),
  }));
  expect([[old], [empty, days, old], [days, empty]].map(briefOf)).toEqual([undefined, { days: 3 }, undefined]);
});
