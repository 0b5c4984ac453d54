import { expect, it } from "vitest";
import { cardsIn } from "./screen";

it("gives a reply's cards in the order of their steps, though the second search ended first", () => {
  const result = (stepId) => ({ type: "data-result", data: { stepId, items: [{ id: stepId }] } });
  const parts = [result("s2"), result("s1"), { type: "data-plan", data: { steps: [{ id: "s1" }, { id: "s2" }] } }];
  expect(cardsIn({ id: "reply", parts }).map(({ stepId }) => stepId)).toEqual(["s1", "s2"]);
});
