// The sentences are model-written.
import { expect, it } from "vitest";
import { registry } from "@/agents";
import { NOTHING_YET } from "@/agents/situation/situation";
import { checkAskedFor } from "./writes";

const check =
  (text, lastReply, skill = "book", args = {}) =>
  () =>
    checkAskedFor(
      { skill: registry.skill(skill), args },
      { ...NOTHING_YET, screen: { cards: [{}], orders: [] }, text },
      lastReply,
    );

it.each([
  ["we'll take the Camry, can we collect it downtown?"],
  ["let's go with Harbour Lodge"],
  ["那就湖畔 大床的"],
  ["yes go ahead"],
  ["do the second one"],
  ["can I book the second"],
  ["Let's do two floor tickets then"],
  ["Add the delay one then. What am I paying altogether?"],
  ["家庭房", "要订大床房还是家庭房？"],
  ["改成只住一晚行吗", "", "orders", { action: "change" }],
  ["回程能早一点吗", "", "orders", { action: "options" }],
])("lets a write through at %s", (...args) => {
  expect(check(...args)).not.toThrow();
});

it.each([
  ["should we go with Harbour Lodge?"],
  ["就是有点贵"],
  ["第二个能订不"],
  ["can I cancel", "", "orders", { action: "cancel" }],
  ["那就湖畔有早餐吗"],
  ["家庭房", "想看大床房还是家庭房的照片？"],
  ["改签要收多少钱", "", "orders", { action: "change" }],
])("refuses one at %s", (...args) => {
  expect(check(...args)).toThrow("does not plainly ask");
});

it.each([
  ["could you get back to me if this gets any better?", ""],
  ["要是哪天划算了就跟我说", ""],
  ["yes", "It is ¥580 today. Shall I alert you if it drops?"],
  ["I don't need that alert", "", { action: "stop" }],
  ["Yes please do that", "Shall I stop that alert and watch the daytime flights?", { action: "stop" }],
  ["Stop the Jan 20 alert and watch daytime flights for under 900", ""],
  ["anything pending?", "", { action: "list" }],
])("lets a watch step through at %s", (text, lastReply, args = {}) => {
  expect(check(text, lastReply, "watch", args)).not.toThrow();
});

it.each([
  ["tell me about the second hotel"],
  ["有点贵"],
  ["don't alert me"],
  ["stop watching it, and show me hotels"],
  ["yes"],
  ["which is cheapest?", { action: "stop_all" }],
])("refuses a watch step at %s", (text, args = {}) => {
  expect(check(text, "Shall I show more?", "watch", args)).toThrow("does not plainly ask");
});
