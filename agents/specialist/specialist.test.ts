import { expect, it } from "vitest";
import { readConfig } from "@/lib/platform/config";
import { registry } from "../index";
import { timeAllowed } from "./specialist";

it("gives a goal time for two calls that think, within what a function on Vercel has", () => {
  const allowed = (goal, settings = {}) =>
    timeAllowed({ skill: "weather", goal }, registry, { ...readConfig({ OFFLINE: "1" }), ...settings });
  expect([allowed(undefined), allowed("a dry day")]).toEqual([20_000, 140_000]);
  const patient = [false, true].map((VERCEL) => allowed("a dry day", { VERCEL, LLM_TIMEOUT_MS: 120_000 }));
  expect(patient).toEqual([500_000, 150_000]);
});
