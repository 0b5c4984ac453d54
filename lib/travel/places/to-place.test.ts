import { describe, expect, it } from "vitest";
import { findPlace, toPlace } from "./index";
import { Place } from "./place";

function placeFor(said, locale = "en") {
  return Place.parse(toPlace(findPlace(said), locale, said));
}

describe("toPlace", () => {
  it.each(["北京", "Shanghai", "Paris", "New York", "苏州", "西安", "浦东", "黄山"])(
    "needs no region for %s",
    (said) => {
      expect(Object.keys(placeFor(said))).toEqual(["id", "name", "said"]);
    },
  );

  it("echoes a shared name with its region, and offers the others", () => {
    expect(placeFor("Portland")).toMatchObject({ region: "Oregon", others: [{ name: "Portland", region: "Maine" }] });
    expect(placeFor("Suzhou", "zh")).toMatchObject({ name: "苏州", region: "江苏", others: [{ name: "宿州" }] });
    expect(placeFor("朝阳", "zh").others.map((other) => other.region)).toContain("北京");
  });

  it("offers four others at most", () => {
    expect(placeFor("Springfield").others).toHaveLength(4);
  });

  it("offers no two that read the same", () => {
    const { region, others } = placeFor("Santa Cruz");
    expect(new Set([region, ...others.map((other) => other.region)]).size).toBe(others.length + 1);
  });

  it("offers none when the user said which", () => {
    expect(placeFor("Portland, Maine").others).toBeUndefined();
  });

  it("offers a city's other airport", () => {
    expect(placeFor("北京机场").others.map((other) => other.id)).toContain("iata:PKX");
  });
});
