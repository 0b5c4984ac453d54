import { describe, expect, it } from "vitest";
import { history } from "@/agents/account/history";
import { remember } from "@/agents/account/remember";
import { hotel } from "@/agents/hotel/hotel";
import { car } from "@/agents/trip/car";
import { tour } from "@/agents/trip/tour";
import { BRIEF_ARGS } from "@/lib/conversation/coordinator/brief";
import { viewOf } from "@/lib/conversation/coordinator/registry";
import { withoutIds } from "./chip-args";
import { editableStep, fromInputValue } from "./editing";

const edited = (skill, args, edits) => editableStep({ skill: skill.id, args }, skill.args).requestFor(edits).args;
const [date, endDate] = ["2027-05-01", "2027-05-03"];

it("changes one argument, keeps the others, and leaves out one that is removed", () => {
  expect(edited(hotel, { date, stars: 4, rooms: 2 }, { stars: "5", rooms: undefined })).toStrictEqual({
    date,
    stars: "5",
  });
});

describe("of an end date and a length", () => {
  it.each([
    [hotel, { date, endDate }, { nights: "4" }, { date, nights: "4" }],
    [hotel, { date, nights: 4 }, { endDate }, { date, endDate }],
    [car, { date, endDate, days: 2 }, { days: "5" }, { date, days: "5" }],
    [hotel, { date, endDate, nights: 2 }, { date: "2027-05-02" }, { date: "2027-05-02", nights: 2 }],
    [hotel, { date, endDate, nights: 2 }, { nights: undefined }, { date, endDate }],
  ])("the edited one wins: %#", (skill, args, edits, after) => expect(edited(skill, args, edits)).toStrictEqual(after));

  it("both stay where the length is a tour's, and the dates are those on which it may leave", () => {
    expect(edited(tour, { date, endDate }, { days: "5" })).toEqual({ date, endDate, days: "5" });
  });
});

it("moves the end only with a start that reaches it", () => {
  expect(edited(hotel, { date, endDate }, { date: "2027-05-02" }).endDate).toBe(endDate);
  expect(edited(hotel, { date, endDate }, { date: "2027-05-10" }).endDate).toBe("2027-05-12");
});

it("keeps a price limit in its currency, and reads wishes as a list", () => {
  const limit = { amount: 10_000, currency: "USD" };
  expect(fromInputValue(BRIEF_ARGS.budget, "80.5", limit)).toEqual({ amount: 8050, currency: "USD" });
  expect(fromInputValue(BRIEF_ARGS.wishes, "熊猫、hot pot, ", undefined)).toEqual(["熊猫", "hot pot"]);
});

it("puts in words the ids that a personal skill holds", () => {
  const context = { skills: [hotel, remember].map(viewOf), locale: "en", all: "Everything" };
  expect(withoutIds(viewOf(remember), { forget: ["trainSeat", "all", "my cat"] }, context)).toEqual({
    forget: [remember.args.trainSeat.label.en, "Everything", "my cat"],
  });
  expect(withoutIds(viewOf(history), { kind: "hotel", query: "hotel" }, context)).toEqual({
    kind: "Hotels",
    query: "hotel",
  });
});
