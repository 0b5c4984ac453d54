import { expect, it } from "vitest";
import { toRows } from "./rows";

it("lists each span under its parent, though parallel tasks start in between", () => {
  const spans = [
    { id: "turn", parentId: null },
    { id: "train", parentId: "turn" },
    { id: "weather", parentId: "turn" },
    { id: "query_train", parentId: "train" },
    { id: "orphan", parentId: "gone" },
  ];
  const outline = toRows(spans).map(({ span, depth }) => "-".repeat(depth) + span.id);
  expect(outline).toEqual(["turn", "-train", "--query_train", "-weather", "orphan"]);
});
