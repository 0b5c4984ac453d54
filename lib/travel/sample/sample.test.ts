import { describe, expect, it } from "vitest";
import { airportByCode, cityOf, distanceKm } from "../places";
import { sampleDrafts } from "./load";

const drafts = sampleDrafts();
const ofKind = (kind) => drafts.filter((draft) => draft.kind === kind);
const citiesOf = (some) => new Set(some.map(({ place }) => cityOf(place).id));
const between = (kind, from, to) =>
  ofKind(kind).filter((draft) => cityOf(draft.place).name.zh === from && cityOf(draft.to).name.zh === to);

describe("the sample", () => {
  it("is the same each time", () => expect(JSON.stringify(sampleDrafts())).toBe(JSON.stringify(drafts)));

  it("serves forty Chinese cities and a dozen abroad, with hotels and cars in each", () => {
    const served = citiesOf([...ofKind("train"), ...ofKind("flight")]);
    expect(citiesOf(ofKind("train")).size).toBe(40);
    expect(citiesOf(ofKind("flight").filter(({ place }) => place.country !== "CN")).size).toBeGreaterThanOrEqual(12);
    expect([citiesOf(ofKind("hotel")), citiesOf(ofKind("car"))]).toEqual([served, served]);
  });

  it("agrees with the gazetteer on its stations, and on the city of each airport that both know", () => {
    const flights = ofKind("flight").filter(({ details }) => airportByCode(details.from.code));
    const strays = [...ofKind("train"), ...flights].filter(({ place }) => place.kind === "city");
    expect(new Set(strays.map(({ details }) => details.from.name.zh))).toEqual(new Set());
  });

  it("has sixty distinct tours in both languages, each within reach of its start", () => {
    const tours = ofKind("tour");
    expect(new Set(tours.map(({ details }) => details.summary.en)).size).toBeGreaterThanOrEqual(60);
    for (const { title, details, place, areas } of tours) {
      expect(`${title.zh}|${details.summary.zh}`).toMatch(/^\p{Script=Han}.+\|\p{Script=Han}/u);
      expect(`${title.en}|${details.summary.en}`).toMatch(/^[A-Z].+\|[A-Z].+\.$/);
      for (const area of areas) expect(distanceKm(place, area)).toBeLessThan(1000);
    }
  });

  it("gives each code once, and every fare a price and five units", () => {
    expect(new Set(drafts.map(({ kind, code }) => `${kind} ${code}`)).size).toBe(drafts.length);
    expect(
      drafts.flatMap(({ fares }) => fares).filter(({ units, price }) => !(units >= 5 && price.amount > 0)),
    ).toEqual([]);
  });

  it("runs only what is plausible", () => {
    expect(between("flight", "上海", "杭州")).toEqual([]);
    for (const end of ["三亚", "拉萨"]) {
      expect(between("train", "北京", end).map(({ code }) => code[0])).toEqual(["K", "Z"]);
    }
    const fast = ofKind("train").filter(({ code }) => /^[GD]/.test(code));
    expect(fast.filter(({ schedule }) => schedule.startMinute + schedule.minutes >= 1440)).toEqual([]);
  });

  it("takes longer and costs more the further it goes", () => {
    const runs = ["天津", "济南", "南京", "上海", "广州"].map((to) =>
      between("train", "北京", to).find(({ code }) => code[0] === "G"),
    );
    for (const values of [
      runs.map(({ fares }) => fares[0].price.amount),
      runs.map(({ schedule }) => schedule.minutes),
    ]) {
      expect(values).toEqual(values.toSorted((a, b) => a - b));
    }
    for (const { schedule, fares } of between("train", "北京", "上海").filter(({ code }) => code[0] === "G")) {
      expect(Math.abs(schedule.minutes - 315)).toBeLessThanOrEqual(45);
      expect(Math.abs(fares[0].price.amount - 55_000)).toBeLessThan(3000);
    }
  });
});
