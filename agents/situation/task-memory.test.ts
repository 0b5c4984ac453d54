import { describe, expect, it } from "vitest";
import { registry } from "@/agents";
import { read, TODAY } from "@/test/reading";
import { NOTHING_YET } from "./situation";
import { stateAfter } from "./task-memory";

const after = (state, ending) => stateAfter({ ...state, registry, today: TODAY, locale: "zh" }, ending);
const talk = (...texts) => texts.reduce((state, text) => after(state, read(text, registry, state)), NOTHING_YET);
const TRAINS = "明天西安到成都的火车";

describe("the state after a turn", () => {
  it("keeps the last plan open, and the last search of each other skill and leg, newest first", () => {
    const { memory } = talk(TRAINS, "下午的", "周日回来", "酒店", "天气", "后天呢");
    const told = [...memory.steps, ...memory.earlier].map(
      ({ skill, args }) => `${skill} ${(args.to ?? args.city).name}`,
    );
    expect(told).toEqual(["weather 成都", "hotel 成都", "train 西安", "train 成都"]);
    expect(memory.earlier.at(-1).args.departAfter).toBe("12:00");
  });

  it("leaves the open request alone after a turn with no steps", () => {
    expect(after(talk(TRAINS), { steps: [] })).toEqual(talk(TRAINS));
  });

  it("leaves out the reviewer's second tries", () => {
    const [[asked], [tried]] = [read(TRAINS).steps, read("后天西安到成都的机票").steps];
    const { memory, brief } = after(NOTHING_YET, { steps: [asked, { ...tried, id: "s2", insteadOf: "s1" }] });
    expect([memory.steps, brief.date]).toEqual([[asked], "2027-03-04"]);
  });

  it("holds a guess's doubt until a search is sure", () => {
    const { steps } = read(TRAINS);
    const guessed = after(NOTHING_YET, { steps, isGuess: true });
    expect(after(guessed, { steps: [] }).memory.isGuess).toBe(true);
    expect(after(guessed, { steps }).memory.isGuess).toBeUndefined();
  });

  it("forgets the searches with the brief", () => {
    expect(talk(TRAINS, "重新开始")).toEqual(NOTHING_YET);
  });
});
