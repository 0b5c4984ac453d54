import { afterAll, beforeAll, expect, it } from "vitest";
import { formatMoney } from "@/lib/platform/money";
import { clockOf, dayOf, formatDay } from "@/lib/platform/time";
import { formatDuration } from "@/lib/travel/catalogue/describe";
import { startChat, withSettings } from "@/test/chat";
import { scriptedModel } from "@/test/model";
import { wikivoyage } from "@/test/providers/wikivoyage";
import { openTestRuntime } from "@/test/runtime";

let runtime, guide, model;
beforeAll(async () => {
  [guide, model] = await Promise.all([wikivoyage(), scriptedModel()]);
  runtime = await openTestRuntime({}, undefined, { sample: true });
});
afterAll(() => {
  guide.stop();
  model.stop();
  return runtime.close();
});

const money = (sum) => formatMoney(sum, "en");
const ENDS = { from: "Beijing", to: "Shanghai", date: "2027-01-20" };
const MADE_UP = "It costs ¥7,654.";

it.each([
  [
    { skill: "route", ...ENDS, to: "Lujiazui", arriveBefore: "15:00" },
    ([{ legs, total, minutes, from, to }]) =>
      `Take ${legs[0].code} for ${money(total)}, ${formatDuration(minutes, "en")} door to door. Set out at ${clockOf(from.at)} to be there at ${clockOf(to.at)}.`,
  ],
  [
    { skill: "fares", ...ENDS, endDate: "2027-01-26", mode: "flight" },
    (days) =>
      [days[0], days.at(-1)]
        .map(({ code, start, price }) => `On ${formatDay(dayOf(start), "en", ENDS.date)}, ${code} is ${money(price)}.`)
        .join(" "),
  ],
  [
    { skill: "explore", from: "Hangzhou", date: "2027-01-16", days: 2 },
    ([first, second]) =>
      `${first.place.name} comes to ${money(first.total)}, and ${second.place.name} to ${money(second.total)}.`,
  ],
  [
    { skill: "guide", city: "Chengdu", topic: "food" },
    (items) => `The guide says: ${JSON.stringify(items).match(/\d\d:\d\d-\d\d:\d\d/)[0]}.`,
  ],
  [{ skill: "watch", below: 123 }, () => "I will tell you when a flight is ¥123 or less."],
])("a model starts $skill, and may then say what is true of it, and no more", async (step, truthOf) => {
  const chat = await startChat(withSettings(runtime, { ...guide.settings, ...model.settings, PLANNER: "model" }));
  model.follow({ planner: [{ steps: [{ skill: "flight", ...ENDS }] }] });
  if (step.skill === "watch") await chat.say("Show me flights");
  model.follow({ planner: [{ steps: [step] }], presenter: ["Here it is."] });
  const { steps, items } = await chat.say(
    step.skill === "watch" ? "Tell me if it goes under 123" : "Help me with my trip",
  );
  expect(steps).toMatchObject([{ skill: step.skill, state: "completed" }]);

  const truth = truthOf(items);
  model.follow({ planner: [{ steps: [], say: `${truth} ${MADE_UP}` }] });
  const { text } = await chat.say("What do you make of that?");
  expect(text).toContain(truth);
  expect(text).not.toContain("7,654");
});
