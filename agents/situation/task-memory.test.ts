import { describe, expect, it } from "vitest";
import type { Step } from "@/lib/conversation/coordinator/step";
import { NO_MEMORY } from "./situation";
import * as memory from "./task-memory";

const anySkill = { skill: () => ({}) };
const remember = (held, steps, isGuess?) => memory.remember(held, { steps, isGuess }, anySkill);

const step = (skill: string): Step => ({ id: "s1", skill, args: {}, missing: [], after: [], state: "completed" });

describe("remember", () => {
  it("keeps the last plan open, and a few earlier steps, newest first", () => {
    const memory = [..."abcdefghij"].reduce((held, skill) => remember(held, [step(skill)]), NO_MEMORY);
    expect([...memory.steps, ...memory.earlier].map(({ skill }) => skill).join("")).toBe("jihgfed");
  });

  it("leaves the open request alone after a turn with no steps", () => {
    const memory = remember(NO_MEMORY, [step("train")]);
    expect(remember(memory, [])).toEqual(memory);
  });

  it("leaves out the reviewer's second tries", () => {
    expect(remember(NO_MEMORY, [step("train"), { ...step("flight"), insteadOf: "s1" }]).steps).toEqual([step("train")]);
  });

  it("holds a guess's doubt until a plan is sure", () => {
    const guessed = remember(NO_MEMORY, [step("train")], true);
    expect(remember(guessed, []).isGuess).toBe(true);
    expect(remember(guessed, [step("train")]).isGuess).toBeUndefined();
  });
});
