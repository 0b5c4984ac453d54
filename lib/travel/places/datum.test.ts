import { expect, it } from "vitest";
import { toGcj02 } from "./datum";

it("shifts a point on the mainland to where Amap draws it", () => {
  const { latitude, longitude } = toGcj02({ latitude: 39.9073, longitude: 116.3912 });
  expect([latitude.toFixed(4), longitude.toFixed(4)]).toEqual(["39.9087", "116.3974"]);
});

it.each([
  ["Seoul", 37.5796, 126.977],
  ["Osaka", 34.6873, 135.5262],
  ["Taipei", 25.034, 121.5645],
  ["the Pacific", 0, -150],
])("leaves a point in %s where it is", (_, latitude, longitude) => {
  expect(toGcj02({ latitude, longitude })).toEqual({ latitude, longitude });
});
