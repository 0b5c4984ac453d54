import { expect, it } from "vitest";
import { readConfig } from "./config";
import { tilesOf } from "./tiles";

it("has no tiles when they are off, or lie beyond loopback while offline", () => {
  expect(tilesOf(readConfig({}))?.credit).toContain("OpenStreetMap");
  expect(tilesOf(readConfig({ MAP_TILES_URL: "off" }))).toBeUndefined();
  expect(tilesOf(readConfig({ OFFLINE: "1" }))).toBeUndefined();
  expect(tilesOf(readConfig({ OFFLINE: "1", MAP_TILES_URL: "http://127.0.0.1:8/{z}/{x}/{y}" }))).toBeDefined();
});

it.each(["https://{s}.example.com/{z}/{x}/{y}", "https://example.com/{z}/{x}", "https://a.com;b/{z}/{x}/{y}"])(
  "refuses the template %s",
  (MAP_TILES_URL) => expect(() => readConfig({ MAP_TILES_URL })).toThrow("MAP_TILES_URL: must be off, or"),
);
