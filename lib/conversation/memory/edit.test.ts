import { expect, it } from "vitest";
import { edited } from "./edit";

const before = { cabin: "first", interests: "log cabins, art, martial arts", notes: ["cat", "cat allergy"] } as const;

it.each([
  ["cabin", { cabin: undefined }],
  ["art", { interests: "log cabins, martial arts" }],
  ["cat", { notes: ["cat allergy"] }],
  ["Allergy", { notes: ["cat"] }],
])("forgets no more than %j names", (words, left) => {
  expect(edited(before, { forget: [words] })).toEqual({ ...before, ...left });
});
