import { expect, it } from "vitest";
import { trainOffer } from "@/test/offers";
import { findPlace } from "../places";
import { mapLink } from "./map-link";

const partsOf = (spot, city) => {
  const { host, pathname, searchParams } = new URL(mapLink(spot, findPlace(city), "en"));
  return [host + pathname, Object.fromEntries(searchParams)];
};

it("tells Amap that a point in China is WGS-84, longitude first, and keeps a name as text", () => {
  const sight = { kind: "sight", title: "Tea & Opera #1", point: { latitude: 30.66, longitude: 104.05 } };
  expect(partsOf(sight, "成都")).toEqual([
    "uri.amap.com/marker",
    { position: "104.05,30.66", coordinate: "wgs84", name: "Tea & Opera #1", callnative: "1" },
  ]);
});

it("uses Google abroad, latitude first, even in China's time zone", () => {
  const sight = { kind: "sight", title: "Merlion", point: { latitude: 1.29, longitude: 103.85 } };
  expect(partsOf(sight, "Singapore")).toEqual(["www.google.com/maps/search/", { api: "1", query: "1.29,103.85" }]);
});

it("searches the city for what has no point, such as the station of a journey", () => {
  expect(partsOf({ kind: "train", title: "G1", offer: trainOffer() }, "Hangzhou")).toEqual([
    "uri.amap.com/search",
    { keyword: "Hangzhou East", city: "杭州", callnative: "1" },
  ]);
});

it("links to a real hotel, but not to a made-up one or a meal", () => {
  const hotel = (source) => ({ kind: "hotel", title: "Inn", offer: { kind: "hotel", title: "Inn", source } });
  const spots = [hotel("operator"), hotel("sample"), { kind: "meal", title: "Lunch" }];
  expect(spots.map((spot) => Boolean(mapLink(spot, findPlace("杭州"), "zh")))).toEqual([true, false, false]);
});
