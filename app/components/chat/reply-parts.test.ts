import { expect, it } from "vitest";
import { partsOf } from "./reply-parts";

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
