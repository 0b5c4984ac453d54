import { sightId } from "@/lib/travel/inventory/sights";
import { cityOf } from "@/lib/travel/places";
import { visitLength } from "../cells/lengths";
import { decimal } from "../cells/numbers";
import { toMoney } from "../cells/prices";
import type { Reader } from "../cells/reader";
import { hours } from "../cells/times";
import { weekdays } from "../cells/weekdays";
import { yesOrNo } from "../cells/words";
import { weekdaysIn } from "../days";
import { refusal } from "../refusal";
import { PRICE } from "./fares";
import { defineForm, optional, required } from "./field";
import { ADDRESS, CITY, keyOf, nameReader, PHONE, RATING } from "./shared";

/** Degrees are never in the thousands, so their one mark is the decimal one. */
function degrees(max: number): Reader<number> {
  return (column) => {
    const read = decimal(-max, max, /^°$/)({ ...column, texts: ["0.5"] });
    return (cell) => read(typeof cell === "number" ? cell : cell.replace(",", "."));
  };
}

export const sight = defineForm({
  title: { zh: "景点", en: "sights" },
  fields: {
    name: required(nameReader, "名称, Name, 景点, 景点名称, 景区, sight, attraction"),
    city: CITY,
    ...PRICE,
    visit: required(
      visitLength,
      "游玩时间, Visit length, 游玩时长, 游览时间, 建议游玩时间, 时长, visit time, duration",
    ),
    address: ADDRESS,
    phone: PHONE,
    rating: RATING,
    hours: optional(hours, "开放时间, Opening hours, 营业时间, open"),
    weekdays: optional(weekdays, "开放日, Open days, 星期, weekdays; 闭馆日, 闭园日, 休息日, closed on"),
    latitude: optional(degrees(90), "纬度, Latitude, lat"),
    longitude: optional(degrees(180), "经度, Longitude, lon, lng"),
    indoor: optional(yesOrNo, "室内, Indoor, 是否室内, indoors"),
  },
  build(row) {
    const { name, visit, weekdays: open, latitude = null, longitude = null } = row;
    if ((latitude === null) !== (longitude === null)) {
      const field = latitude === null ? "latitude" : "longitude";
      throw refusal({ zh: "经度和纬度要一起填写", en: "latitude and longitude go together" }, field);
    }
    const cityId = cityOf(row.city).id;
    const { amount, currency } = toMoney(row.price, row.currency);
    return {
      id: sightId("operator", keyOf(name, cityId)),
      source: "operator",
      onSale: true,
      cityId,
      name,
      price: amount,
      currency,
      visitMinutes: visit.least,
      longestVisitMinutes: visit.most,
      address: row.address ?? null,
      phone: row.phone ?? null,
      rating: row.rating ?? null,
      opensMinute: row.hours?.opens ?? null,
      closesMinute: row.hours?.closes ?? null,
      closedOn: open ? weekdaysIn(~open) : null,
      latitude,
      longitude,
      indoor: row.indoor ?? null,
      tags: null,
    };
  },
});
